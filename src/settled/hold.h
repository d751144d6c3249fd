// Ids are drawn in order but committed in any order, so a reader that polls for new rows needs a
// bound below which no more can appear. Holds provide it.
//
// Before its first id from a generator, a transaction records a hold on it, with a mark that is not
// after any of its ids. For every snapshot that does not see the transaction's end, the bound is at
// or before that mark.
#pragma once

#include "core/gen/claim.h"
#include "pg/server.h"

namespace idgen {

struct Hold {
    // Each is InvalidOid if holds that differ in it were merged, and then stands for all.
    Oid database;
    Oid sequence;
    Mark mark;
    UnixMs since;

    bool is_on(Oid in, Oid id) const {
        return (!OidIsValid(database) || database == in) &&
               (!OidIsValid(sequence) || sequence == id);
    }

    // Merging saves room. It can only lower a bound, which is always safe.
    void merge(const Hold &other) {
        if (other.database != database)
            database = InvalidOid;
        if (other.sequence != sequence)
            sequence = InvalidOid;
        mark = std::min(mark, other.mark);
        since = std::min(since, other.since);
    }
};

// A transaction that is still open.
struct Holder {
    int pid;           // 0 if it is prepared
    TransactionId xid; // if it has one
    std::optional<UnixMs> since;
};

// The earliest of the holds that have been added.
struct EarliestHold {
    std::optional<Mark> mark;
    std::optional<Holder> holder;

    void add(const Mark &other, const std::optional<Holder> &by = {}) {
        if (!mark || other < *mark)
            *this = {other, by};
    }
};

} // namespace idgen
