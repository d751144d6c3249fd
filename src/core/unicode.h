// Classes of characters that are the same on every system. The C libraries disagree on them, and
// before version 17 the server has none of its own.
#pragma once

#include "core/unicode_tables.h"

#include <algorithm>
#include <span>

namespace idgen::unicode {

// `edges` lists, for each range, its first character and the first one after it.
constexpr bool is_in(std::span<const char32_t> edges, char32_t c) {
    return (std::upper_bound(edges.begin(), edges.end(), c) - edges.begin()) % 2 == 1;
}

constexpr bool is_mark(char32_t c) { return is_in(marks, c); }
constexpr bool is_letter_or_digit(char32_t c) { return is_in(letters_and_digits, c); }
constexpr bool is_invisible(char32_t c) { return is_in(invisibles, c); }

// Unicode's white space, and the two invisible characters that pasting brings along.
constexpr bool is_blank(char32_t c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xa0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200b) || c == 0x2028 || c == 0x2029 || c == 0x202f ||
           c == 0x205f || c == 0x3000 || c == 0xfeff;
}

// Each CaseRun covers the capitals first, first + step, and so on up to last.
constexpr char32_t to_lower(char32_t c) {
    const CaseRun *run = std::partition_point(std::begin(capitals), std::end(capitals),
                                              [c](const CaseRun &each) { return each.last < c; });
    const bool is_capital =
        run != std::end(capitals) && c >= run->first && (c - run->first) % run->step == 0;
    return is_capital ? c + static_cast<char32_t>(run->to_lower) : c;
}

} // namespace idgen::unicode
