#include "pg/trim.h"

extern "C" {
#include "catalog/namespace.h"
}

namespace idgen {
namespace {

// A character that is cut short, or that Unicode lacks, is not blank.
bool is_blank_character(std::string_view character, int encoding, bool (*is_blank)(char32_t)) {
    std::array<unsigned char, MAX_MULTIBYTE_CHAR_LEN * MAX_CONVERSION_GROWTH + 1> source{};
    auto utf8 = source;
    std::copy(character.begin(), character.end(), source.begin());
    const auto size = static_cast<int>(character.size());
    if (encoding == PG_UTF8 || !IS_HIGHBIT_SET(source[0]))
        utf8 = source;
    else if (const Oid conversion = FindDefaultConversionProc(encoding, PG_UTF8))
        pg_do_encoding_conversion_buf(conversion, encoding, PG_UTF8, source.data(), size,
                                      utf8.data(), utf8.size(), true);
    return pg_utf8_islegal(utf8.data(), pg_utf_mblen(utf8.data())) &&
           is_blank(utf8_to_unicode(utf8.data()));
}

} // namespace

// SQL_ASCII gives its bytes no meaning, but clients mostly send UTF-8.
std::string_view trim_blanks(std::string_view text, bool (*is_blank)(char32_t)) {
    const int encoding = GetDatabaseEncoding() == PG_SQL_ASCII ? PG_UTF8 : GetDatabaseEncoding();
    size_t first = text.size();
    size_t end = text.size();
    for (size_t at = 0, next = 0; at < text.size(); at = next) {
        CHECK_FOR_INTERRUPTS();
        next =
            std::min(at + static_cast<size_t>(pg_encoding_mblen(encoding, &text[at])), text.size());
        if (!is_blank_character(slice(text, at, next), encoding, is_blank)) {
            first = std::min(first, at);
            end = next;
        }
    }
    return slice(text, first, end);
}

} // namespace idgen
