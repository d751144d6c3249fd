#include "generator/throttle.h"

#include "generator/defaults.h"
#include "pg/clock.h"

namespace idgen {
namespace {

// A longer step than this, on top of a tick, is the work of setval() or a restore. To sleep for it
// would be to wait for the clock. But a default that calls nextval() makes steps of any length, and
// must not carry the generator away.
constexpr int64 longest_step_ms = 30'000;

bool has_leftover_nextval(Oid sequence) {
    const std::span<const SequenceCall> calls = calls_in_defaults(sequence);
    return std::any_of(calls.begin(), calls.end(), [](const SequenceCall &call) {
        return call.source != SequenceCall::Source::generator;
    });
}

} // namespace

// Sleepers queue up, so that none of them starves. The queue is the sequence's extension lock: the
// server never takes it, a wait for it can be cancelled, and it alone conflicts between the workers
// of one query (LockCheckConflicts). Each length of tick has its own, so that nobody waits behind
// longer sleeps than their own.
LOCKTAG Throttle::queue() const {
    LOCKTAG tag;
    SET_LOCKTAG_RELATION_EXTEND(tag, MyDatabaseId, sequence_);
    tag.locktag_field3 = tick_ms_ - 1;
    return tag;
}

void Throttle::unlock() {
    const LOCKTAG tag = queue();
    LockRelease(&tag, ExclusiveLock, false);
    is_queued_ = false;
}

// A sleep counts from what was allowed when it began. So two that overlap count once, and the
// generator gains nothing on real time however many callers there are.
void Throttle::wait(Ledger &ledger, UnixMs allowed, UnixMs time) {
    const UnixMs from = std::max(allowed, read_clock() + free_lead_ms);
    if (time - from > longest_step_ms + tick_ms_) {
        leave_queue();
        if (!has_leftover_nextval(sequence_))
            return ledger.allow(allowed, time);
    } else if (time > from && !is_queued_) {
        const LOCKTAG tag = queue();
        LockAcquire(&tag, ExclusiveLock, false, false);
        is_queued_ = true;
        return;
    }
    const UnixMs until = std::min(time, from + 1000);
    sleep_ms(until - from);
    ledger.allow(allowed, until);
}

} // namespace idgen
