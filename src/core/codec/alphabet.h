// The digits of a radix, with lookup tables derived from them.
#pragma once

#include "core/fault.h"
#include "core/text.h"

#include <array>
#include <cstdint>

namespace idgen {

constexpr uint64_t power(uint64_t base, size_t exponent) {
    uint64_t result = 1;
    while (exponent-- > 0)
        result *= base;
    return result;
}

enum class LetterCase { significant, ignored };

template <unsigned Base> struct Alphabet {
    // Has the top bit, which no digit has, so one test covers many values ORed together.
    static constexpr uint8_t invalid = 0x80;
    static constexpr unsigned base = Base;
    static_assert(Base <= 64, "an alphabet has at most 64 digits");

    const char *rule; // says which characters are allowed, for errors
    std::array<char, Base> digits{};
    std::array<uint8_t, 256> values{};
    std::array<std::array<char, 2>, size_t{Base} * Base> pairs{};

    // There are Base symbols. `aliases` is a list of pairs: a character that is read, and the digit
    // that it stands for.
    constexpr Alphabet(std::string_view symbols, const char *description,
                       LetterCase letter_case = LetterCase::significant,
                       std::string_view aliases = {})
        : rule(description) {
        const auto read_as = [&](char c, uint8_t value) {
            values[static_cast<uint8_t>(c)] = value;
            if (letter_case == LetterCase::ignored) {
                values[static_cast<uint8_t>(to_lower(c))] = value;
                values[static_cast<uint8_t>(to_upper(c))] = value;
            }
        };
        values.fill(invalid);
        for (unsigned i = 0; i < Base; i++) {
            digits[i] = symbols[i];
            read_as(symbols[i], static_cast<uint8_t>(i));
        }
        for (size_t i = 0; i < aliases.size(); i += 2)
            read_as(aliases[i], value_of(aliases[i + 1]));
        for (size_t i = 0; i < pairs.size(); i++)
            pairs[i] = {symbols[i / Base], symbols[i % Base]};
    }

    constexpr uint8_t value_of(char c) const { return values[static_cast<uint8_t>(c)]; }

    // The offset of the first character that is no digit, or the size of `text`.
    constexpr size_t find_invalid(std::string_view text) const {
        size_t at = 0;
        while (at < text.size() && value_of(text[at]) != invalid)
            at++;
        return at;
    }
};

// For one that a user supplies, which must be of visible characters that all differ.
inline Fault check_ascii_alphabet(std::string_view alphabet, size_t fewest, size_t most,
                                  const char *rule) {
    for (size_t at = 0; at < alphabet.size(); at++)
        if (const char c = alphabet[at]; c <= ' ' || c > '~' || alphabet.find(c) < at)
            return {Fault::character, rule, at};
    return alphabet.size() < fewest || alphabet.size() > most ? Fault{Fault::length, rule}
                                                              : Fault{};
}

inline constexpr Alphabet<16> hex_alphabet{"0123456789abcdef", "The digits are 0-9 and a-f.",
                                           LetterCase::ignored};

// Crockford's base 32. Formats differ in what else they read, so each makes its own Alphabet.
inline constexpr char crockford_digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

} // namespace idgen
