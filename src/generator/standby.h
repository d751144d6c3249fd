// Synchronous standbys. One that is promoted without the lease would issue its ids again.
#pragma once

#include "pg/server.h"

namespace idgen {

bool has_synchronous_standby();

// Whether a lease that this transaction uses has to reach them.
bool must_replicate();

// Once, when the library is loaded.
void watch_for_read_only_leader();

// Flushes the WAL up to `lsn`, and waits for the standbys as a commit would.
void await_standby(XLogRecPtr lsn);

// Makes the commit wait for them, as nextval() does when it writes WAL.
void await_standby_at_commit(XLogRecPtr lsn);

} // namespace idgen
