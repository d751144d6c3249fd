// Gives each input to every fixed-size type, as text and as bytes.
#include "formats.h"
#include "fuzz/round_trip.h"

using namespace idgen;

template <class F> static void check(std::string_view input) {
    typename F::Value key;
    if (!refused(F::parse(input, key), input)) {
        const std::string text = print_and_read_back<F>(key);
        // No digit was lost or changed.
        for (size_t i = 1; input.size() <= F::width && i <= input.size(); i++)
            require(F::alphabet.value_of(input[input.size() - i]) ==
                    F::alphabet.value_of(text[F::width - i]));
    }
    if (input.size() >= F::size)
        print_and_read_back<F>(first_bytes<F::size>(as_bytes(input)));
}

FUZZ(input) {
    for_each_fixed_format([input]<class F>(F) { check<F>(input); });

    // Any length but that of base 32 is the id in decimal.
    if (Tsid::Value key; !refused(Tsid::parse(input, key), input)) {
        print_and_read_back<Tsid>(key);
        require(input.size() == Tsid::width || std::to_string(Tsid::number(key)) == input);
    }

    if (Shortuuid::Value key; !refused(Shortuuid::parse_legacy(input, key), input)) {
        std::string text(Shortuuid::width, '?');
        Shortuuid::print_legacy(key, text.data());
        require(text == std::string(input).append(text.size() - input.size(), '2'));
    }
}
