// Sequences: what the catalogs say of them, and their pages.
#pragma once

#include "pg/server.h"

extern "C" {
#include "catalog/pg_sequence.h"
}

namespace idgen {

// The lock that nextval() takes. It keeps out ALTER SEQUENCE, which copies the page to a new file
// and removes the old one, so even reading the page needs it.
inline constexpr LOCKMODE sequence_lock = RowExclusiveLock;

// Opens a sequence, with an error that says so if the relation is missing or of another kind.
Relation open_sequence(Oid sequence);

// Returns null unless it still exists, is a logged sequence, and is the role's to use or read.
Relation open_if_readable(Oid sequence);

// Also releases the lock.
void close_sequence(Relation sequence);

FormData_pg_sequence sequence_options(Oid sequence);

// A sequence's page, which is locked until release(). It is read and written directly, because
// setval() needs a transaction id, and so fails when read-only or in parallel mode.
class SequencePage {
  public:
    explicit SequencePage(Relation sequence);

    int64 value() const;

    // The WAL that must be flushed for value() to survive a crash.
    XLogRecPtr lsn() const;

    // A rollback does not undo it.
    void store(int64 value) const;

    // Returns lsn().
    XLogRecPtr release() const;

  private:
    Relation sequence_;
    Buffer buffer_;
};

int64 sequence_value(Relation sequence);

// Whether this transaction has given the sequence a new file, as ALTER SEQUENCE and TRUNCATE ...
// RESTART IDENTITY do. A rollback discards it. Creating the sequence does not count.
bool rewritten_in_this_transaction(Relation sequence);

// Raises an error unless the sequence is the current role's to use or read.
void check_read_right(Oid sequence);

// Raises an error unless the current role could call nextval() on the sequence.
void check_usage_right(Oid sequence);

} // namespace idgen
