// Ids as people paste them.
#pragma once

#include "core/unicode.h"
#include "pg/datum.h"

namespace idgen {

std::string_view trim_blanks(std::string_view text, bool (*is_blank)(char32_t));

// Without any white space around it, nor invisible characters such as a byte-order mark or those
// that set the direction of text. It cannot fail.
inline std::string_view trim_id(std::string_view text) {
    text = trim(text);
    if (text.empty() || !IS_HIGHBIT_SET(text.front() | text.back())) [[likely]]
        return text;
    return trim_blanks(text,
                       [](char32_t c) { return unicode::is_blank(c) || unicode::is_invisible(c); });
}

// Calls read(text) with `text` trimmed, and returns its Fault. Only if that fails is it trimmed of
// more than ASCII, since a user's alphabet, or a scoped_id in SQL_ASCII, may have those characters.
auto read_trimmed(std::string_view &text, auto read) {
    text = trim(text);
    auto fault = read(text);
    if (fault) [[unlikely]]
        if (const std::string_view inner = trim_id(text); inner.size() != text.size())
            fault = read(text = inner);
    return fault;
}

} // namespace idgen
