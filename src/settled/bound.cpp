#include "settled/bound.h"

#include "pg/snapshot.h"
#include "settled/holds.h"

extern "C" {
#include "utils/hsearch.h"
#include "utils/memutils.h"
}

namespace idgen {
namespace {

void refuse_elsewhere(Snapshot snapshot) {
    if (snapshot->takenDuringRecovery)
        ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                        errmsg("cannot tell which ids are settled during recovery"),
                        errdetail("Only the primary knows which transactions have drawn ids."),
                        errhint("Poll the primary.")));
    // Citus gives this name to the connections by which it runs its part of a query on a shard.
    if (std::string_view(application_name).starts_with("citus_internal"))
        ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                        errmsg("cannot tell which ids are settled on a Citus worker"),
                        errdetail("It does not know which transactions have drawn ids on the "
                                  "coordinator and on the other workers."),
                        errhint("Poll a table that is not distributed.")));
}

// A statement must get the same bound at every call. If it rose during a scan, the scan could
// reject one row and return a later one, and the poller would skip the first for ever. Yet the next
// statement needs a new bound, even if its snapshot looks the same: a holder may have rolled back.
//
// Each statement has its own copy of a snapshot, which its cursor and its STABLE functions share.
// So bounds are kept by that copy's address. To notice that an address has gone to a new copy, we
// number the copies in a field that MVCC snapshots leave unused. The new copy's bound then
// replaces the old one's, which keeps the table small however many statements there are.
struct StatementBound {
    struct Key {
        Snapshot snapshot;
        uint64_t sequence;
    };

    Key key;
    uint32 copy;
    Mark mark;
};

uint32 number_of(Snapshot copy) {
    static uint32 last = 0;
    while (copy->speculativeToken == 0)
        copy->speculativeToken = ++last;
    return copy->speculativeToken;
}

HTAB *statement_bounds() {
    static HTAB *bounds = nullptr;
    static MemoryContextCallback forget;
    if (!bounds) {
        HASHCTL options{.keysize = sizeof(StatementBound::Key),
                        .entrysize = sizeof(StatementBound),
                        .hcxt = TopTransactionContext};
        bounds = hash_create("idgen bounds", 8, &options, HASH_ELEM | HASH_BLOBS | HASH_CONTEXT);
        forget.func = [](void *) { bounds = nullptr; };
        MemoryContextRegisterResetCallback(TopTransactionContext, &forget);
    }
    return bounds;
}

} // namespace

Mark settled_mark(Oid sequence, Mark (*next_mark)(Oid)) {
    Snapshot snapshot = current_snapshot();
    const StatementBound::Key key{snapshot, sequence};
    const auto search = [&key](HASHACTION action) {
        return static_cast<StatementBound *>(
            hash_search(statement_bounds(), &key, action, nullptr));
    };
    if (const StatementBound *known = search(HASH_FIND);
        known && known->copy == number_of(snapshot))
        return known->mark;

    // The order matters. A transaction puts its hold before it draws, so whichever id is before
    // `next` has a hold by the time that we look for one.
    refuse_elsewhere(snapshot);
    const Mark next = next_mark(sequence);
    const Mark mark = std::min(next, earliest_hold(sequence, snapshot).mark.value_or(next));
    *search(HASH_ENTER) = {key, number_of(snapshot), mark};
    return mark;
}

} // namespace idgen
