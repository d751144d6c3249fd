#include "generator/throttle.h"

#include "generator/defaults.h"
#include "pg/clock.h"

namespace idgen {
namespace {

// If the next id is further ahead than this plus a tick, the cause is taken to be setval() or a
// restore. The generator then jumps there, since a sleep could take hours. The exception is a
// sequence on which a default still calls nextval(). Each such call can cause a step of any length,
// and without the sleep the generator would run ever further ahead of the clock.
constexpr int64 longest_step_ms = 30'000;

bool has_leftover_nextval(Oid sequence) {
    const std::span<const SequenceCall> calls = calls_in_defaults(sequence);
    return std::any_of(calls.begin(), calls.end(), [](const SequenceCall &call) {
        return call.source != SequenceCall::Source::generator;
    });
}

} // namespace

// Callers that must sleep queue for a lock, so that none of them starves. It is the sequence's
// relation extension lock, for three reasons: the server never takes it on a sequence, a wait for
// it can be cancelled, and unlike ordinary locks it conflicts between the parallel workers of one
// query (LockCheckConflicts). The tag includes the length of the tick, so that a caller with short
// ticks does not wait behind one with long ticks.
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

// After sleeping for n ms, a caller raises allowed_until() to n ms past where the limit stood when
// the sleep began, not past where it stands now. Otherwise overlapping sleeps would add up, and
// several callers together could move the generator faster than the clock.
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
