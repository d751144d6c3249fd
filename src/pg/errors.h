// Errors that many functions share.
#pragma once

#include "core/bytes.h"
#include "core/fault.h"
#include "pg/server.h"

namespace idgen {

// `text` in quotes for a message, cut short if it is long.
const char *quoted(std::string_view text);

// Reports that `text` is no valid `type`. Returns only if `context` asks for soft errors.
[[gnu::cold]] void report_fault(Node *context, const char *type, std::string_view text,
                                const Fault &fault);

// As report_fault, but never soft.
[[noreturn, gnu::cold]] void raise_fault(const char *type, std::string_view text,
                                         const Fault &fault);

// Warns that `text`, which has been read as a `type`, is probably not what was meant.
[[gnu::cold]] void warn_doubtful(const char *type, std::string_view text, const char *reason);

// Reports that `text`, an argument that is no id, is not a valid `what`.
[[noreturn, gnu::cold]] void raise_bad_argument(const char *what, std::string_view text,
                                                const Fault &fault);

// Reports that `bytes` are not the binary form of a `type`.
[[noreturn, gnu::cold]] void raise_bad_bytes(const char *type, ByteView bytes, const char *rule);

[[noreturn, gnu::cold]] void raise_out_of_range(const char *what, int64 value, int64 low,
                                                int64 high);

// Returns `value`, an argument called `what`, if it is within low ... high.
inline int64 check_range(const char *what, int64 value, int64 low, int64 high) {
    if (value < low || value > high) [[unlikely]]
        raise_out_of_range(what, value, low, high);
    return value;
}

// The same for a value from 0 to size - 1, where size is at most 2^63.
inline uint64 check_below(const char *what, int64 value, uint64 size) {
    return static_cast<uint64>(check_range(what, value, 0, static_cast<int64>(size - 1)));
}

} // namespace idgen
