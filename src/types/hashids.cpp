#include "core/codec/hashids.h"

#include "pg/array.h"
#include "pg/call_cache.h"
#include "pg/characters.h"
#include "pg/function.h"
#include "types/decoder.h"
#include "types/symbols.h"

namespace idgen {
namespace {

// Of the first `most` characters, so that a long text costs no more than a short one.
Hashids::Text code_points(std::string_view text, size_t most) {
    const Characters characters = characters_of(slice(text, 0, offset_of(text, most)));
    return {reinterpret_cast<const char32_t *>(characters.data()), characters.size()};
}

// Every function's arguments after the first: (salt, min_length, alphabet).
class HashidsCoder {
  public:
    static constexpr const char *name = "hashids";

    explicit HashidsCoder(FunctionCallInfo fcinfo)
        : hashids_(options_argument(fcinfo)),
          min_length_(check_below("min_length", PG_GETARG_INT32(2), Hashids::longest_padding + 1)) {
    }

    Hashids::Text encode(std::span<const uint64_t> numbers) const {
        return hashids_.encode(numbers, min_length_,
                               allocate<char32_t>(Hashids::longest_text(numbers.size())));
    }

    // Sets `array`, unless the text is not the one that its numbers encode to.
    Fault decode(std::string_view input, Datum &array) const {
        constexpr size_t longest = Hashids::longest_text(Hashids::most_numbers);
        const Hashids::Text text = code_points(input, longest + 1);
        if (text.size() > longest)
            return Hashids::too_long;
        std::array<uint64_t, Hashids::most_numbers> numbers;
        size_t count = 0;
        if (Fault fault = hashids_.decode(text, numbers.data(), count)) {
            fault.offset = offset_of(input, fault.offset);
            return fault;
        }
        if (encode({numbers.data(), count}) != text)
            return {Fault::syntax, "No list of numbers encodes to this text.", 0,
                    "Pass the salt, min_length and alphabet that it was encoded with."};
        array = numbers_datum({numbers.data(), count});
        return {};
    }

  private:
    static const Hashids &options_argument(FunctionCallInfo fcinfo) {
        const std::string_view salt = text_argument(fcinfo, 1);
        const std::string_view alphabet = text_argument(fcinfo, 3);
        return *cached_for(fcinfo, {as_bytes(salt), as_bytes(alphabet)}, [=] {
            const Hashids::Text letters = code_points(alphabet, Hashids::longest_alphabet + 1);
            if (const Fault fault = Hashids::check_alphabet(letters))
                raise_bad_argument("alphabet", alphabet, fault);
            refuse_spaces(alphabet);
            return Hashids(letters, code_points(salt, Hashids::longest_alphabet));
        });
    }

    const Hashids &hashids_;
    size_t min_length_;
};

} // namespace

IDGEN_FUNCTION(hashids_encode) {
    const Hashids::Text text =
        HashidsCoder{fcinfo}.encode(numbers_argument(fcinfo, 0, Hashids::most_numbers));
    return characters_datum(
        {reinterpret_cast<const compat::CodePoint *>(text.data()), text.size()});
}

IDGEN_EXPORT(hashids_decode, decode_or_raise<HashidsCoder>)
IDGEN_EXPORT(hashids_try_v3, decode_or_null<HashidsCoder>)

} // namespace idgen
