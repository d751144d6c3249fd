// Ids as people paste them.
#pragma once

#include "pg/datum.h"

namespace idgen {

std::string_view trim_blanks(std::string_view text);

// Without any white space around it, nor a zero-width space or a byte-order mark. It cannot fail.
inline std::string_view trim_id(std::string_view text) {
    text = trim(text);
    if (text.empty() || !IS_HIGHBIT_SET(text.front() | text.back())) [[likely]]
        return text;
    return trim_blanks(text);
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
