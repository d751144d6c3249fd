// What is shared about a generator beside its slot, in a hash table that grows as needed. All of it
// needs the lock on the slots.
#pragma once

#include "core/gen/ledger.h"
#include "pg/shared_memory.h"

namespace idgen {

// Our last write to a sequence's page.
struct PageMark {
    UnixMs value = 0;
    XLogRecPtr lsn = InvalidXLogRecPtr; // at or before that write's
    bool nextval_seen = false;          // whether anybody is known to call it on the sequence
};

struct Record {
    Oid database = InvalidOid;
    Oid sequence = InvalidOid; // InvalidOid in a free entry
    PageMark mark;

    // While the generator has no slot, what its slot held.
    Ledger::Saved ledger;
    UnixMs warned_at = 0;
    int32_t given_node = -1;
    bool parked = false;
};

// It is valid when zeroed, and lives in an anchor.
class Records {
  public:
    // Free entries included.
    std::span<Record> all() const;

    Record *find(Oid database, Oid sequence) const;

    // The same, but makes one if there is none. That may move the others.
    Record &take(Oid database, Oid sequence);

  private:
    void rebuild();

    dsm_handle segment_;
    uint64_t capacity_;
    uint64_t used_;
};

static_assert(sizeof(Records) == 24 && sizeof(Record) == 128 && offsetof(Record, mark) == 8 &&
                  offsetof(Record, ledger) == 32 && offsetof(Record, warned_at) == 112,
              "backends with a released library share the records");

} // namespace idgen
