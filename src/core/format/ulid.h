// ULID: 48 bits of Unix milliseconds and 80 more, as 26 digits of Crockford base 32.
#pragma once

#include "core/format/key_format.h"

namespace idgen {

struct Ulid : DigitFormat<Ulid, 16, 26> {
    static constexpr const char *name = "ulid";
    // Unlike a tsid, a ulid does not read I and L as 1, or O as 0: the reference libraries refuse
    // them.
    static constexpr Alphabet<32> alphabet{crockford_digits,
                                           "A ulid has digits and letters, except I, L, O and U.",
                                           LetterCase::ignored};
    static constexpr const char *length_rule = "A ulid has 26 characters.";
    static constexpr const char *largest_rule = "The largest ulid is 7ZZZZZZZZZZZZZZZZZZZZZZZZZ.";
    static constexpr unsigned time_bits = 48;
    static constexpr Timeline timeline = unix_48_bits;

    // Python's library prints ULID(id).
    static Fault parse(std::string_view text, Value &out) {
        return parse_within(text, text.size() > width ? unwrap_constructor("ULID(", text) : text,
                            out);
    }
};

} // namespace idgen
