#include "generator/standby.h"

#include <utility>

extern "C" {
#include "access/parallel.h"
#include "access/xact.h"
#include "replication/syncrep.h"
#include "replication/walsender.h"
}

namespace idgen {
namespace {

// In a worker that loads the library late, this stays false, which errs towards waiting.
bool leader_is_read_only = false;

void note_read_only_leader(XactEvent event, void *) {
    if (event == XACT_EVENT_COMMIT && InitializingParallelWorker)
        leader_is_read_only = XactReadOnly;
}

} // namespace

void watch_for_read_only_leader() {
    if (!compat::workers_keep_read_only)
        RegisterXactCallback(note_read_only_leader, nullptr);
}

bool has_synchronous_standby() {
    return max_wal_senders > 0 && SyncRepStandbyNames && SyncRepStandbyNames[0] != '\0';
}

// A read-only transaction stores no id, and could not have called nextval().
bool must_replicate() {
    const bool forgot = IsParallelWorker() && !compat::workers_keep_read_only;
    return !(forgot ? leader_is_read_only : XactReadOnly) && has_synchronous_standby();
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

// A commit waits only if it has a transaction id, and none can be assigned in parallel mode.
void await_standby_at_commit(XLogRecPtr lsn) {
    if (!IsInParallelMode())
        GetTopTransactionId();
    else if (!TransactionIdIsValid(GetTopTransactionIdIfAny()))
        await_standby(lsn);
}

} // namespace idgen
