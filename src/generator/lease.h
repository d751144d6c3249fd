// A generator's lease is the value of a sequence. This keeps it in step with the ledger.
#pragma once

#include "generator/page.h"
#include "generator/table.h"

#include <optional>

namespace idgen {

// Raises an error unless a lease written to the sequence now would last.
void check_can_hold_lease(Relation sequence);

// The lock to open a sequence with before changing its lease. It is the one that nextval() takes,
// which keeps out ALTER SEQUENCE while that copies the page to a new file.
inline constexpr LOCKMODE lease_lock = RowExclusiveLock;

namespace lease_detail {

// A mark is out of date if an older library has written the lease since.
inline bool only_nextval(const LeasePage &page, const PageMark &mark, const Ledger &ledger) {
    return mark.value == ledger.written() && page.moved_by_nextval(mark);
}

} // namespace lease_detail

// The only way to change a lease. With the sequence's slot locked, it asks admit(ledger, stored)
// whether to go on. If so, it brings the ledger up to date with the page, calls change(slot), and
// stores the ledger's lease if that returns true. Returns the WAL that must be flushed for the
// lease to count. A rollback does not undo it.
XLogRecPtr update_lease(Relation sequence, auto admit, auto change) {
    const Oid id = RelationGetRelid(sequence);
    const LeasePage page(sequence);
    lock_slots();
    Slot &slot = take_slot(id);
    PageMark &mark = records().take(MyDatabaseId, id).mark;
    Ledger &ledger = slot.ledger;

    // The value is stored again, which gives the next look a new mark to start from.
    bool changed = lease_detail::only_nextval(page, mark, ledger);
    if (changed) {
        ledger.adopt(page.stored());
        mark.nextval_seen = true;
    }
    if (admit(ledger, page.stored())) {
        ledger.observe(page.stored());
        if (!XLogNeedsFlush(page.lsn()))
            ledger.mark_durable();
        changed |= change(slot);
    }
    const UnixMs lease = ledger.written();
    if (changed)
        mark = {lease, GetXLogInsertRecPtr(), mark.nextval_seen};
    unlock_slots();

    if (changed)
        page.store(lease);
    return page.release();
}

XLogRecPtr update_lease(Relation sequence, auto change) {
    return update_lease(
        sequence, [](const Ledger &, UnixMs) { return true; }, change);
}

// Waits until the synchronous standbys, if there are any, have the lease.
void replicate_lease(Relation sequence);

struct LeaseView {
    UnixMs stored;
    UnixMs horizon;
    Mark next;                    // not after any id to come
    std::optional<Layout> layout; // these two as of the last use since the server started
    int64 given_node;
};

// Changes nothing, so it also works on a standby.
LeaseView view_lease(Relation sequence);

} // namespace idgen
