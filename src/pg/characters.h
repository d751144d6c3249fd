// Text in the database's encoding as Unicode characters.
#pragma once

#include "pg/datum.h"

extern "C" {
#include "common/unicode_norm.h"
}

namespace idgen {

using Characters = std::span<const compat::CodePoint>;

// A zero follows the last.
inline Characters characters_of(std::string_view text) {
    const std::string_view utf8 = to_utf8(text);
    auto *characters = allocate<pg_wchar>(utf8.size() + 1);
    const int count = pg_encoding_mb2wchar_with_len(PG_UTF8, utf8.data(), characters,
                                                    static_cast<int>(utf8.size()));
    return {reinterpret_cast<compat::CodePoint *>(characters), static_cast<size_t>(count)};
}

inline Datum characters_datum(Characters characters) {
    char *utf8 = allocate<char>(characters.size() * MAX_MULTIBYTE_CHAR_LEN + 1);
    const int size = pg_encoding_wchar2mb_with_len(
        PG_UTF8, reinterpret_cast<const pg_wchar *>(characters.data()), utf8,
        static_cast<int>(characters.size()));
    return text_datum(pg_any_to_server(utf8, size, PG_UTF8));
}

// The byte at which character `index` of characters_of(text) starts, or the text's end.
inline size_t offset_of(std::string_view text, size_t index) {
    const int encoding = GetDatabaseEncoding() == PG_SQL_ASCII ? PG_UTF8 : GetDatabaseEncoding();
    size_t at = 0;
    for (; at < text.size() && index > 0; index--)
        at += static_cast<size_t>(pg_encoding_mblen(encoding, &text[at]));
    return std::min(at, text.size());
}

// Normalizes to NFC. The input must end with a zero. The time is quadratic in the length of a run
// of combining marks, so callers must limit the input's length.
inline Characters normalized(Characters characters) {
    const compat::CodePoint *first = unicode_normalize(UNICODE_NFC, characters.data());
    return {first, pg_wchar_strlen(reinterpret_cast<const pg_wchar *>(first))};
}

} // namespace idgen
