// Why input was refused. The core returns a Fault; pg/errors.h turns it into an error.
#pragma once

#include <cstddef>

namespace idgen {

struct [[nodiscard]] Fault {
    enum Kind {
        none,
        length,    // too few or too many characters
        character, // the one at byte `offset` is not allowed there
        syntax,    // malformed in another way
        overflow,  // well formed, but the value does not fit
        limit,     // longer than a documented limit
        doubtful,  // probably not what was meant; the result is set all the same
    };

    Kind kind = none;
    const char *rule = nullptr; // the rule that was broken, as a sentence
    size_t offset = 0;
    const char *hint = nullptr;

    explicit operator bool() const { return kind != none; }

    // For a fault found in a part of the input that starts at byte `start`.
    Fault shifted(size_t start) const { return {kind, rule, offset + start, hint}; }
};

} // namespace idgen
