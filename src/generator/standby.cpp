#include "generator/standby.h"

#include <utility>

extern "C" {
#include "access/parallel.h"
#include "access/xact.h"
#include "replication/syncrep.h"
#include "replication/walsender.h"
#include "replication/walsender_private.h"
}

namespace idgen {
namespace {

// Whether a parallel worker's leader is read-only, which a worker forgets before PostgreSQL 18. It
// is saved at the commit of the transaction in which the worker takes its leader's settings. If the
// library is loaded after that, it stays false, and the worker at worst waits for a standby
// needlessly.
bool leader_is_read_only = false;

// The end of the last lease that was noted, until the standbys are seen to have it. The end of a
// transaction is no proof of that: it may roll back, commit with synchronous_commit = local, or
// have its wait cancelled. The next one that draws an id must then wait in its place.
XLogRecPtr unconfirmed_lease = InvalidXLogRecPtr;

void check_for_confirmation() {
    if (unconfirmed_lease == InvalidXLogRecPtr || !has_synchronous_standby())
        return;
    LWLockAcquire(SyncRepLock, LW_SHARED);
    if (WalSndCtl->lsn[SYNC_REP_WAIT_FLUSH] >= unconfirmed_lease)
        unconfirmed_lease = InvalidXLogRecPtr;
    LWLockRelease(SyncRepLock);
}

// The server reports a commit or a PREPARE TRANSACTION after its wait for the standbys.
void on_transaction_end(XactEvent event, void *) {
    if (!compat::workers_keep_read_only && event == XACT_EVENT_COMMIT && InitializingParallelWorker)
        leader_is_read_only = XactReadOnly;
    if (event == XACT_EVENT_COMMIT || event == XACT_EVENT_PREPARE)
        check_for_confirmation();
}

} // namespace

void watch_transactions() { RegisterXactCallback(on_transaction_end, nullptr); }

bool has_synchronous_standby() {
    return max_wal_senders > 0 && SyncRepStandbyNames && SyncRepStandbyNames[0] != '\0';
}

// A read-only transaction stores no id, and could not have called nextval().
bool must_replicate() {
    const bool forgot = IsParallelWorker() && !compat::workers_keep_read_only;
    return !(forgot ? leader_is_read_only : XactReadOnly) && has_synchronous_standby();
}

bool may_have_to_replicate() {
    return XactReadOnly && IsSubTransaction() && has_synchronous_standby();
}

// The server's wait is made for a commit, so it answers a cancel with a warning and returns. We
// notice the warning, and do fail: the caller must not get ids that may come again.
void await_standby(XLogRecPtr lsn) {
    XLogFlush(lsn);
    bool gave_up = false;
    ErrorContextCallback context{error_context_stack,
                                 [](void *flag) { *static_cast<bool *>(flag) = true; }, &gave_up};
    error_context_stack = &context;
    const int level = std::exchange(client_min_messages, WARNING);
    HOLD_INTERRUPTS();
    SyncRepWaitForLSN(lsn, false);
    RESUME_INTERRUPTS();
    client_min_messages = level;
    error_context_stack = context.previous;
    CHECK_FOR_INTERRUPTS();
    if (gave_up)
        ereport(ERROR,
                (errcode(ERRCODE_QUERY_CANCELED),
                 errmsg("canceling statement before a generator's lease reached the standby")));
}

void note_lease_to_replicate(XLogRecPtr lsn) {
    unconfirmed_lease = std::max(unconfirmed_lease, lsn);
}

// A commit waits only if it has a transaction id and has written WAL. So the lease's WAL is counted
// as this transaction's, as a parallel leader counts its workers' (WaitForParallelWorkersToFinish).
// No transaction id can be assigned in parallel mode, and the wait is then made at once.
void await_noted_leases() {
    if (unconfirmed_lease == InvalidXLogRecPtr || !must_replicate())
        return;
    if (IsInParallelMode() && !TransactionIdIsValid(GetTopTransactionIdIfAny())) {
        await_standby(unconfirmed_lease);
        check_for_confirmation();
    } else {
        GetTopTransactionId();
        XactLastRecEnd = std::max(XactLastRecEnd, unconfirmed_lease);
    }
}

} // namespace idgen
