// Synchronous standbys. One that is promoted without the lease would issue its ids again.
#pragma once

#include "pg/server.h"

namespace idgen {

bool has_synchronous_standby();

// Whether a lease that this transaction uses has to reach them.
bool must_replicate();

// Whether must_replicate() may become true within this transaction, because it is false in a
// read-only subtransaction.
bool may_have_to_replicate();

// Once, when the library is loaded.
void watch_transactions();

// Flushes the WAL up to `lsn`, and waits for the standbys as a commit would.
void await_standby(XLogRecPtr lsn);

// Notes that this process will issue ids under a lease whose WAL ends at `lsn`.
void note_lease_to_replicate(XLogRecPtr lsn);

// Call it before ids are returned. Unless the standbys are known to have every lease so noted, it
// makes the commit wait for them, as nextval() does when it writes WAL.
void await_noted_leases();

} // namespace idgen
