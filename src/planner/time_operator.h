// The functions that take part in comparing a key with a time, as the catalogs have them.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// What a function such as tsid_timestamptz_ge compares, as `key OP time`.
struct TimeOperator {
    int key_at;
    int strategy;
    Oid type;
    bool is_typeid;
    Oid low; // the functions that give the least and the greatest key that passes
    Oid high;
};

TimeOperator time_operator(Oid function);

// Of the range of keys that pass.
enum class End : uint8_t { none, low, high };

// The one that depends on the time.
constexpr End limited_end(int strategy) { return is_lower_bound(strategy) ? End::low : End::high; }

// The one that `value` gives, if it is a call such as tsid_time_low(time, strategy).
End end_of(Expr *value);

} // namespace idgen
