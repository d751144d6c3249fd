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

// A book for each backend follows this, and then the loose holds.
struct alignas(HoldBook) Header {
    int tranche;
    uint64_t first_xid; // the next one when this was made
};
static_assert(sizeof(Header) == 64 && sizeof(HoldBook) == 1344 && sizeof(LooseHolds::Entry) == 56,
              "backends with a released library share the holds");

Header *header = nullptr;

std::span<HoldBook> books() {
    return {reinterpret_cast<HoldBook *>(header + 1), static_cast<size_t>(MaxBackends)};
}

HoldBook &my_book() { return books()[MyProc - ProcGlobal->allProcs]; }

LooseHolds &loose() { return *reinterpret_cast<LooseHolds *>(books().data() + MaxBackends); }

void hold_loosely(const Hold &hold, const PGPROC &backend, int pid) {
    LooseHolds::Entry entry{.hold = hold, .pid = pid, .xid = backend.xid};
    GET_VXID_FROM_PGPROC(entry.transaction, backend);
    loose().add(entry);
}

// A commit is reported after it has become visible, and before the client hears of it.
void on_transaction_event(XactEvent event, void *) {
    if (event == XACT_EVENT_PRE_PREPARE) {
        my_book().each_open([](const Hold &hold) { hold_loosely(hold, *MyProc, 0); });
    } else if (event != XACT_EVENT_PRE_COMMIT && event != XACT_EVENT_PARALLEL_PRE_COMMIT) {
        my_book().end_transaction(event == XACT_EVENT_COMMIT
                                      ? U64FromFullTransactionId(GetTopFullTransactionIdIfAny())
                                      : 0);
        transaction_number++;
    }
}

Segment create() {
    const size_t transactions = MaxBackends + max_prepared_xacts;
    const size_t size = MaxBackends * sizeof(HoldBook) + LooseHolds::size_for(transactions);
    const Header made{compat::new_tranche("idgen holds"), next_xid()};
    const Segment segment = Segment::create(Segment::room_for<Header>(1) + size);
    header = new (segment.first<Header>()) Header(made);
    memset(static_cast<void *>(header + 1), 0, size);
    for (HoldBook &book : books())
        book.initialize(header->tranche);
    loose().initialize(header->tranche, transactions);
    return segment;
}

void attach_books() {
    static bool attached = false;
    if (attached) [[likely]]
        return;
    LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
    dsm_handle &handle = holds_anchor();
    Segment segment = handle == DSM_HANDLE_INVALID ? create() : Segment();
    handle = handle == DSM_HANDLE_INVALID ? segment.handle() : handle;
    segment.follow(handle);
    LWLockRelease(AddinShmemInitLock);
    header = segment.first<Header>();
    compat::name_tranche(header->tranche, "idgen holds");
    RegisterXactCallback(on_transaction_event, nullptr);
    attached = true;
}

// One that was prepared before the server started may have any id. It cannot be told from others
// that are older than our memory and have no backend, so all of those count.
void restrain_by_forgotten(const Sight &sight, Restraint &restraint) {
    if (max_prepared_xacts > 0)
        for (const TransactionId xid : sight.running())
            if (sight.precedes(xid, header->first_xid) && BackendXidGetPid(xid) == 0)
                restraint.add(lowest_mark, Holder{0, xid, {}});
}

} // namespace

dsm_handle &holds_anchor() {
    return *static_cast<dsm_handle *>(find_anchor("idgen holds 1", sizeof(dsm_handle)));
}

void hold_generator(Oid sequence, const Mark &mark, UnixMs now) {
    attach_books();
    const Hold hold{MyDatabaseId, sequence, mark, now};
    if (const PGPROC *leader = MyProc->lockGroupLeader; leader && leader != MyProc)
        hold_loosely(hold, *leader, leader->pid);
    else
        my_book().add(hold);
}

// The loose holds come after the books, since a transaction that is prepared moves that way.
Restraint restraint_on(Oid sequence, const Sight &sight) {
    attach_books();
    Restraint restraint;
    for (size_t i = 0; i < books().size(); i++)
        books()[i].restrain(sequence, sight, ProcGlobal->allProcs[i], restraint);
    loose().restrain(sequence, sight, restraint);
    restrain_by_forgotten(sight, restraint);
    return restraint;
}

} // namespace idgen
