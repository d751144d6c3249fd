// Which transactions have drawn ids from which generators, for as long as a snapshot may not see
// them.
//
// Before its first draw from a generator, a transaction puts a hold on it, at a mark that is not
// after its ids. So a reader who takes the generator's next mark, and then the holds, misses no id.
#pragma once

#include "core/gen/claim.h"
#include "settled/visibility.h"

#include <optional>

extern "C" {
#include "storage/dsm_impl.h"
}

namespace idgen {

struct Hold {
    Oid database;
    Oid sequence; // InvalidOid for several holds merged into one, which then is on every generator
    Mark mark;
    UnixMs since;

    bool is_on(Oid in, Oid id) const {
        return !OidIsValid(sequence) || (sequence == id && database == in);
    }

    void merge(const Hold &other) {
        if (!other.is_on(database, sequence) || !OidIsValid(other.sequence))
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

// The earliest of the holds that are shown to it.
struct Restraint {
    std::optional<Mark> mark;
    std::optional<Holder> holder;

    void add(const Mark &other, const std::optional<Holder> &by = {}) {
        if (!mark || other < *mark)
            *this = {other, by};
    }
};

// The caller holds AddinShmemInitLock.
dsm_handle &holds_anchor();

// Changes when a transaction ends, once this process has used the functions below. It is never 0.
extern constinit uint64_t transaction_number;

// Puts the current transaction's hold on a generator, unless it has one.
void hold_generator(Oid sequence, const Mark &mark, UnixMs now);

// From the transactions whose end a snapshot does not see.
Restraint restraint_on(Oid sequence, const Sight &sight);

} // namespace idgen
