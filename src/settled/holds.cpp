#include "settled/holds.h"

#include "pg/shared_memory.h"
#include "settled/backend_holds.h"
#include "settled/unreported_holds.h"

extern "C" {
#include "access/twophase.h"
#include "access/xact.h"
#include "storage/proc.h"
}

namespace idgen {

constinit uint64_t transaction_number = 1;

namespace {

// The holds of each backend follow this, and then the unreported ones.
struct alignas(BackendHolds) SharedHolds {
    uint64_t first_xid; // the next one when this was made

    std::span<BackendHolds> backends() {
        return {reinterpret_cast<BackendHolds *>(this + 1), static_cast<size_t>(MaxBackends)};
    }

    BackendHolds &mine() { return backends()[MyProc - ProcGlobal->allProcs]; }

    UnreportedHolds &unreported() {
        return *reinterpret_cast<UnreportedHolds *>(backends().data() + MaxBackends);
    }
};

SharedHolds *shared_holds = nullptr;

size_t most_transactions() { return MaxBackends + max_prepared_xacts; }

void add_unreported(const Hold &hold, const PGPROC &backend, int pid) {
    UnreportedHolds::Entry entry{.hold = hold, .pid = pid, .xid = backend.xid};
    GET_VXID_FROM_PGPROC(entry.transaction, backend);
    shared_holds->unreported().add(entry);
}

// XACT_EVENT_COMMIT comes after the commit has become visible, so the hold lasts long enough, and
// before the client is answered, so the client's next query is not held back by it.
void on_transaction_event(XactEvent event, void *) {
    if (event == XACT_EVENT_PRE_PREPARE) {
        shared_holds->mine().each_open([](const Hold &hold) { add_unreported(hold, *MyProc, 0); });
    } else if (event != XACT_EVENT_PRE_COMMIT && event != XACT_EVENT_PARALLEL_PRE_COMMIT) {
        shared_holds->mine().end_transaction(
            event == XACT_EVENT_COMMIT ? U64FromFullTransactionId(GetTopFullTransactionIdIfAny())
                                       : 0);
        transaction_number++;
    }
}

void initialize_holds(void *memory) {
    auto *holds = new (memory) SharedHolds{next_xid()};
    for (BackendHolds &backend : holds->backends())
        backend.initialize(shared_tranche());
    holds->unreported().initialize(shared_tranche(), most_transactions());
}

SharedHolds &attached_holds() {
    if (!shared_holds) [[unlikely]] {
        const size_t size = sizeof(SharedHolds) + MaxBackends * sizeof(BackendHolds) +
                            UnreportedHolds::size_for(most_transactions());
        void *memory = find_shared(SharedPart::holds, size, initialize_holds);
        RegisterXactCallback(on_transaction_event, nullptr);
        shared_holds = static_cast<SharedHolds *>(memory);
    }
    return *shared_holds;
}

// The server's entry for a prepared transaction keeps its id and database until it is reused.
bool was_prepared_in_another_database(TransactionId xid) {
    bool here = false;
    bool elsewhere = false;
    LWLockAcquire(TwoPhaseStateLock, LW_SHARED);
    for (const PGPROC &entry : std::span(PreparedXactProcs, max_prepared_xacts))
        if (entry.xid == xid)
            (entry.databaseId == MyDatabaseId ? here : elsewhere) = true;
    LWLockRelease(TwoPhaseStateLock);
    return elsewhere && !here;
}

// Holds are kept only in memory, so a transaction that was prepared before the server started has
// lost its holds, and may have drawn any id. We cannot tell it from other prepared transactions
// that are older than our shared memory. So while any of those is open, no id in its database
// counts as settled.
void add_forgotten(const Visibility &visibility, EarliestHold &earliest) {
    if (max_prepared_xacts > 0)
        for (const TransactionId xid : visibility.running())
            if (visibility.precedes(xid, shared_holds->first_xid) && BackendXidGetPid(xid) == 0 &&
                !was_prepared_in_another_database(xid))
                earliest.add(lowest_mark, Holder{0, xid, {}});
}

} // namespace

void hold_generator(Oid sequence, const Mark &mark, UnixMs now) {
    SharedHolds &holds = attached_holds();
    const Hold hold{MyDatabaseId, sequence, mark, now};
    if (const PGPROC *leader = MyProc->lockGroupLeader; leader && leader != MyProc)
        add_unreported(hold, *leader, leader->pid);
    else
        holds.mine().add(hold);
}

// PREPARE TRANSACTION moves holds from a backend to the unreported ones. Reading them in that same
// order cannot miss one that moves meanwhile.
EarliestHold earliest_hold(Oid sequence, Snapshot snapshot) {
    SharedHolds &holds = attached_holds();
    const Visibility visibility(snapshot);
    EarliestHold earliest;
    for (size_t i = 0; i < holds.backends().size(); i++)
        holds.backends()[i].find(sequence, visibility, ProcGlobal->allProcs[i], earliest);
    holds.unreported().find(sequence, visibility, earliest);
    add_forgotten(visibility, earliest);
    return earliest;
}

} // namespace idgen
