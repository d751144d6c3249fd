// A generator's lease is the value of a sequence. This reads and writes it on the sequence's page:
// setval() would need a transaction id, and so fail when read-only or in parallel mode.
#pragma once

#include "pg/slots.h"

extern "C" {
#include "storage/buf.h"
}

namespace idgen {

// Opens a sequence, with an error that says so if the relation is missing or of another kind.
Relation open_sequence(Oid sequence, LOCKMODE mode);

struct SequenceOptions {
    int64 maximum;
    int64 increment;
    bool cycles;
};

SequenceOptions sequence_options(Oid sequence);

// Raises an error unless a lease written to the sequence now would last.
void check_can_hold_lease(Relation sequence);

// The lock to open a sequence with before changing its lease. It is the one that nextval() takes,
// which keeps out ALTER SEQUENCE while that copies the page to a new file.
inline constexpr LOCKMODE lease_lock = RowExclusiveLock;

// The locked page of a sequence. Take it before the lock on the slots.
class LeasePage {
  public:
    explicit LeasePage(Relation sequence);

    UnixMs stored() const;

    // The WAL that must be flushed for stored() to survive a crash.
    XLogRecPtr lsn() const;

    // Locks the slots and returns the sequence's, brought up to date with this page.
    Slot &lock_slot() const;

    void store(UnixMs lease) const;

    // Returns lsn().
    XLogRecPtr release() const;

  private:
    Relation sequence_;
    Buffer buffer_;
};

} // namespace idgen
