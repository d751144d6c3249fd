// A generator's lease is the value of a sequence. This keeps it in step with the ledger.
#pragma once

#include "generator/table.h"
#include "pg/sequence.h"

namespace idgen {

// Raises an error unless the sequence can store any lease from `lowest` on, and keep it through a
// crash or a rollback.
void check_can_hold_lease(Relation sequence, UnixMs lowest = last_generated_time);

// The only way to change a lease. It brings the ledger up to date with the page, calls
// change(generator), and stores the ledger's lease if that returns true. Returns the WAL that must
// be flushed for the lease to count.
XLogRecPtr update_lease(Relation sequence, auto change) {
    const SequencePage page(sequence);
    SharedGenerator &generator = lock_generator(RelationGetRelid(sequence));
    generator.ledger.observe(page.value());
    if (!XLogNeedsFlush(page.lsn()))
        generator.ledger.mark_durable();
    const bool changed = change(generator);
    const UnixMs lease = generator.ledger.written();
    unlock_generator();

    if (changed)
        page.store(lease);
    return page.release();
}

// Waits until the synchronous standbys, if there are any, have the lease.
void replicate_lease(Relation sequence);

struct LeaseView {
    UnixMs stored;
    UnixMs horizon;               // after the time of every id so far
    Mark next;                    // not after any id to come
    std::optional<Layout> layout; // these two as of the last use since the server started
    int64 given_node = -1;
};

// Changes nothing, so it also works on a standby.
LeaseView view_lease(Relation sequence);

} // namespace idgen
