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
        "A tsid has 13 characters, or is a decimal number with no leading zero.";
    static constexpr const char *largest_rule = "The largest tsid is FZZZZZZZZZZZZ.";
    static constexpr unsigned time_bits = 42;
    static constexpr Timeline timeline = tsid_layout.timeline();
};

// The SQL type's format. It writes an id in decimal wherever base 32 would pass for another number:
// a counted id, since 32 would be 0000000000010, and one whose 13 characters would all be digits
// with no leading zero.
struct Tsid : PaddedTsid {
    static constexpr size_t longest_decimal = 20;

    static uint64_t number(View id) { return load_big_endian<uint64_t>(id.data()); }

    static size_t text_size(View id) {
        std::array<char, longest_decimal> text;
        return is_decimal(number(id)) ? print_decimal(id, text.data()) : width;
    }

    static void print(View id, char *out) {
        if (is_decimal(number(id))) [[unlikely]]
            print_decimal(id, out);
        else
            PaddedTsid::print(id, out);
    }

    static Fault parse(std::string_view text, Value &out) {
        if (text.empty() || (text[0] == '0' && text != "0") || !all_digits(text)) [[likely]] {
            Fault fault = PaddedTsid::parse(text, out);
            if (fault && text.starts_with('-') && all_digits(slice(text, 1, text.size())))
                fault.hint = "To read a negative number, cast it to bigint first: "
                             "'...'::bigint::tsid.";
            return fault;
        }
        if (text.size() == width) {
            // Earlier releases wrote base 32 like this, so a restore must read that.
            (void)PaddedTsid::parse(text, out);
            return {Fault::doubtful, "Thirteen digits could be a decimal number, or base 32.", 0,
                    "For a decimal number, cast it to bigint first: '...'::bigint::tsid."};
        }
        uint64_t id = 0;
        if (text.size() > longest_decimal)
            return {Fault::length, length_rule};
        if (std::from_chars(text.begin(), text.end(), id).ec != std::errc{})
            return {Fault::overflow, "The largest tsid is 18446744073709551615."};
        out = to_bytes<8>(id);
        return {};
    }

    // Whether the generator may issue this id. A client that rounds an id must not arrive at
    // another row's key, so the values that rounding produces are never issued. JavaScript prints a
    // number of this size as a multiple of 100, a spreadsheet keeps a multiple of 1,000, and a
    // double holds a multiple of 128.
    static constexpr bool may_be_new(uint64_t id) {
        return !looks_like_a_number(id) && id % 100 != 0 && id % 128 != 0;
    }

    // Whether none of the last 11 characters is a letter from G to Z. A program that guesses types
    // could take such a text for a number: all digits, an exponent as in 1E5, or hexadecimal after
    // the 0X with which ids begin in early 2028.
    static constexpr bool looks_like_a_number(uint64_t id) { return (id & 0x42108421084210) == 0; }

  private:
    // A character of base 32 is a letter if its value has the bit 16, or has 8 with 4 or 2.
    static constexpr bool is_decimal(uint64_t id) {
        constexpr uint64_t lowest_bit_of_each = 0x1084210842108421;
        const uint64_t letters = (id >> 4 | (id >> 3 & (id >> 2 | id >> 1))) & lowest_bit_of_each;
        return id < counted_ids || (letters == 0 && id >= bits(60));
    }

    static size_t print_decimal(View id, char *out) {
        return static_cast<size_t>(std::to_chars(out, out + longest_decimal, number(id)).ptr - out);
    }
};

} // namespace idgen
