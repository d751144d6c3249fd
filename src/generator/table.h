// The table of generators in shared memory, by database and sequence.
#pragma once

#include "core/gen/ledger.h"
#include "pg/server.h"

namespace idgen {

// It never moves and is never freed, so a backend may keep a pointer to it and use the ledger
// without a lock. An idle one may go to another generator, which changes the ledger's version.
struct SharedGenerator {
    Ledger ledger;
    UnixMs warned_at = 0;    // when it was last reported as far ahead
    int32_t given_node = -1; // the node that its last user passed as an argument, or -1
};

// Locks the generator of a sequence in this database, and makes it if there is none. The lock is an
// LWLock, so its holder must not wait or run long.
SharedGenerator &lock_generator(Oid sequence);

// The same, but returns null, with no lock, if there is none.
const SharedGenerator *lock_generator_if_known(Oid sequence);

void unlock_generator();

// The sequences of this database that are in the table. Some may have been dropped.
std::span<const Oid> known_sequences();

} // namespace idgen
