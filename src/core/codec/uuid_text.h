// Reads the spellings that PostgreSQL's uuid type does. The server's own parser cannot report a
// failure without raising it before version 16, and the <type>_try functions must.
#pragma once

#include "core/bytes.h"
#include "core/codec/alphabet.h"
#include "core/fault.h"

namespace idgen {

// Whether `text` is as long as some spelling of a UUID. No key format's own text is.
constexpr bool has_uuid_length(std::string_view text) {
    return text.size() >= 32 && text.size() <= 41;
}

// For unpadded text in base 57 or 58. A generated UUID is all but never this short: one of version
// 7 has 21 digits, and a random one has fewer than 16 once in a million million.
inline Fault check_unpadded(std::string_view digits) {
    if (digits.size() >= 16)
        return {};
    return {Fault::doubtful,
            "It has fewer than 16 characters, so it is a word or an id that was cut short.", 0,
            "If it is meant, pad it to 22 characters with the first of its alphabet, as by "
            "lpad(input, 22, '1') for base58."};
}

// 32 hex digits, optionally in braces, with an optional hyphen between any groups of four.
inline Fault parse_uuid_text(std::string_view text, Bytes<16> &out) {
    constexpr const char *rule = "This text is read as a UUID, which has 32 hex digits.";
    const size_t braces = text.starts_with('{') && text.ends_with('}') ? 1 : 0;
    const size_t end = text.size() - braces;
    Uint128 number = 0;
    size_t at = braces;

    for (size_t digits = 0; digits < 32; digits++, at++) {
        if (digits > 0 && digits % 4 == 0 && at < end && text[at] == '-')
            at++;
        if (at >= end)
            return {Fault::length, rule};
        const uint8_t digit = hex_alphabet.value_of(text[at]);
        if (digit == hex_alphabet.invalid)
            return {Fault::character, rule, at};
        number = number << 4 | digit;
    }
    if (at != end) {
        at += hex_alphabet.find_invalid(slice(text, at, end));
        return at < end ? Fault{Fault::character, rule, at} : Fault{Fault::length, rule};
    }
    out = to_bytes<16>(number);
    return {};
}

} // namespace idgen
