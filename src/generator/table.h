// The generators in shared memory. Those in use have a slot each, in a table of fixed size. When it
// is full, the one that has been idle longest is parked in its record until it is used again.
#pragma once

#include "generator/records.h"

namespace idgen {

struct alignas(64) Slot {
    Ledger ledger;
    Oid database;
    Oid sequence;
    uint64_t last_used; // for choosing a slot to reuse
    UnixMs warned_at;   // when it was last reported as far ahead
    int32_t given_node; // the node that its last user passed as an argument, or -1
};

static_assert(sizeof(Slot) == 128 && offsetof(Slot, ledger) == 0 &&
                  offsetof(Slot, database) == 96 && offsetof(Slot, sequence) == 100 &&
                  offsetof(Slot, last_used) == 104 && offsetof(Slot, warned_at) == 112 &&
                  offsetof(Slot, given_node) == 120,
              "backends with a released library share the slots");

// For a preloaded library: takes the anchors while the server starts, when there is sure to be
// room.
void reserve_anchors();

// Whether a backend may have the library of 1.0.0. The answer holds until the server stops.
bool old_library_may_run();

// A hash of the server's host, directory and port, as they were at first use.
uint32_t place_hash();

// The functions below need this lock. It is an LWLock, so the holder must not wait or run long.
void lock_slots();
void unlock_slots();

// The sequences of this database that have a slot or a record. Some are listed twice.
std::span<const Oid> used_sequences();

// The slot of a sequence in this database. One is made if there is none.
Slot &take_slot(Oid sequence);

// The same for reading: a generator without a slot is copied into `spare`.
const Slot &peek_slot(Oid sequence, Slot &spare);

Records &records();

} // namespace idgen
