// KSUID: 32 bits of seconds since May 2014 and 128 more, as 27 digits of base 62.
#pragma once

#include "core/format/key_format.h"

namespace idgen {

struct Ksuid : DigitFormat<Ksuid, 20, 27> {
    static constexpr const char *name = "ksuid";
    static constexpr Alphabet<62> alphabet{
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
        "A ksuid has letters and digits."};
    static constexpr const char *length_rule = "A ksuid has 27 characters.";
    static constexpr const char *largest_rule = "The largest ksuid is aWgEPTl1tmebfsQzFP4bxwgy80V.";
    static constexpr unsigned time_bits = 32;
    static constexpr Timeline timeline{1400000000000, 1000, bits(32)};
};

} // namespace idgen
