// This backend's handles on the generators that users made from sequences of their own.
#pragma once

#include "core/gen/snowflake.h"
#include "generator/generator.h"

namespace idgen {

struct UserGenerator {
    Oid sequence; // the hash key
    Oid role;     // whose rights were checked
    Composer composer;
    Generator generator;
};

namespace user_detail {

// The latest generators by the low bits of their OIDs, in front of the hash table.
extern constinit std::array<UserGenerator *, 64> recent;

UserGenerator &find(Oid sequence, Oid role, const Layout &layout);

} // namespace user_detail

// The handle is valid until the next call. Handles are kept by sequence, and not in fn_extra, so
// that they last from one statement to the next and the sequence may differ from row to row.
inline UserGenerator &user_generator(Oid sequence, const Layout &layout) {
    using namespace user_detail;
    const Oid role = GetUserId();
    UserGenerator *found = recent[sequence % recent.size()];
    if (found && found->sequence == sequence && found->role == role &&
        memcmp(&found->generator.scheme().layout, &layout, sizeof layout) == 0) [[likely]]
        return *found;
    return find(sequence, role, layout);
}

// Invalidates the handle on one sequence, or all for InvalidOid.
void invalidate_user_generators(Oid sequence);

} // namespace idgen
