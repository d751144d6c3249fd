// Firebase's push id: 48 bits of Unix milliseconds and 72 more, as 20 digits of its own base 64.
#pragma once

#include "core/format/key_format.h"

namespace idgen {

struct Pushid : DigitFormat<Pushid, 15, 20> {
    static constexpr const char *name = "pushid";
    static constexpr Alphabet<64> alphabet{
        "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz",
        "A pushid has letters, digits, - and _."};
    static constexpr const char *length_rule = "A pushid has 20 characters.";
    static constexpr unsigned time_bits = 48;
    static constexpr Timeline timeline = unix_48_bits;
};

} // namespace idgen
