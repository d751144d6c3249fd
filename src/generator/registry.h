// This backend's handles on generators, and keeping them in step with the catalogs.
#pragma once

#include "generator/generator.h"

namespace idgen {

extern constinit Generator tsid_generator;
extern constinit Generator snowflake_generator;
extern constinit Generator wide_generator;
extern constinit Generator shortid_generator;

// A handle on a sequence that was passed as an argument.
struct UserGenerator {
    Oid sequence; // the hash key
    Oid role;     // whose rights were checked
    Composer composer;
    Generator generator;
};

namespace registry_detail {

// The latest handles by the low bits of their OIDs. A search of the hash table would cost about as
// much as the id itself.
extern constinit std::array<UserGenerator *, 64> recent;

UserGenerator &find(Oid sequence, Oid role, const Layout &layout);

} // namespace registry_detail

// The handle is valid until the next call. Handles are kept by sequence, and not in fn_extra, so
// that they last from one statement to the next and the sequence may differ from row to row.
inline UserGenerator &user_generator(Oid sequence, const Layout &layout) {
    using namespace registry_detail;
    const Oid role = GetUserId();
    UserGenerator *found = recent[sequence % recent.size()];
    if (found && found->sequence == sequence && found->role == role &&
        memcmp(&found->generator.scheme().layout, &layout, sizeof layout) == 0) [[likely]]
        return *found;
    return find(sequence, role, layout);
}

// From now on, a handle is invalidated when its sequence or a role's rights change.
void watch_generators();

} // namespace idgen
