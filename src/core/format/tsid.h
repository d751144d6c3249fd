// TSID, as hypersistence-tsid writes it: 64 unsigned bits as 13 digits of Crockford base 32.
#pragma once

#include "core/format/key_format.h"
#include "core/format/layout.h"

namespace idgen {

// The libraries' format, in which every id has 13 characters and a time.
struct PaddedTsid : DigitFormat<PaddedTsid, 8, 13> {
    static constexpr const char *name = "tsid";
    static constexpr Alphabet<32> alphabet{crockford_digits,
                                           "A tsid has digits and letters, except U.",
                                           LetterCase::ignored, "O0I1L1"};
    static constexpr const char *length_rule =
        "A tsid has 13 characters, or is a number of up to 12 digits with no leading zero.";
    static constexpr const char *largest_rule = "The largest tsid is FZZZZZZZZZZZZ.";
    static constexpr unsigned time_bits = 42;
    static constexpr Timeline timeline = tsid_layout.timeline();
};

// The SQL type's format, which writes a counted id in decimal. In base 32 the id 32 would be
// 0000000000010, which anything that expects a number takes for ten.
struct Tsid : PaddedTsid {
    static constexpr size_t counted_digits = 12;

    static uint64_t number(View id) { return load_big_endian<uint64_t>(id.data()); }

    static size_t text_size(View id) {
        std::array<char, width> text;
        return number(id) < counted_ids ? print_decimal(id, text.data()) : width;
    }

    static void print(View id, char *out) {
        if (number(id) < counted_ids) [[unlikely]]
            print_decimal(id, out);
        else
            PaddedTsid::print(id, out);
    }

    // 13 decimal digits are also 13 digits of base 32, and are read as those.
    static Fault parse(std::string_view text, Value &out) {
        if (text.size() <= counted_digits && all_digits(text) && (text[0] != '0' || text == "0")) {
            out = to_bytes<8>(parse_decimal(text));
            return {};
        }
        Fault fault = PaddedTsid::parse(text, out);
        if (fault && all_digits(slice(text, text.starts_with('-') ? 1 : 0, text.size())))
            fault.hint = "To read any other decimal number, cast it to bigint first: "
                         "'...'::bigint::tsid.";
        return fault;
    }

    // Whether none of the last 11 characters is a letter from G to Z. Some reader takes such a text
    // for a number: all digits, 1E5, or hexadecimal after the 0X that ids have in early 2028.
    static constexpr bool looks_like_a_number(uint64_t id) { return (id & 0x42108421084210) == 0; }

  private:
    static size_t print_decimal(View id, char *out) {
        return static_cast<size_t>(std::to_chars(out, out + counted_digits, number(id)).ptr - out);
    }
};

} // namespace idgen
