// The page of a sequence, read and written directly: setval() would need a transaction id, and so
// fail when read-only or in parallel mode.
#pragma once

#include "generator/records.h"
#include "pg/sequence.h"

extern "C" {
#include "storage/buf.h"
}

namespace idgen {

// It is locked until release(). Take it before the lock on the slots.
class LeasePage {
  public:
    explicit LeasePage(Relation sequence);

    UnixMs stored() const;

    // The WAL that must be flushed for stored() to survive a crash.
    XLogRecPtr lsn() const;

    // Whether the value has changed since `mark`, and only by calls of nextval().
    bool moved_by_nextval(const PageMark &mark) const;

    void store(UnixMs lease) const;

    // Returns lsn().
    XLogRecPtr release() const;

  private:
    Relation sequence_;
    SequenceOptions options_;
    Buffer buffer_;
};

} // namespace idgen
