#include "settled/unreported_holds.h"

namespace idgen {
namespace {

constexpr size_t least_to_sweep = 64;

// The server keeps a virtual transaction's lock for as long as it is prepared.
bool has_ended(UnreportedHolds::Entry &entry) {
    if (entry.ended_at == 0 && VirtualXactLock(entry.transaction, false))
        entry.ended_at = next_xid();
    return entry.ended_at != 0;
}

} // namespace

void UnreportedHolds::initialize(int tranche, size_t transactions) {
    LWLockInitialize(&lock_, tranche);
    sweep_at_ = least_to_sweep;
    capacity_ = capacity_for(transactions);
}

// Frees entries of transactions that have ended. Those whose end every snapshot sees are dropped,
// and the others are merged into one.
void UnreportedHolds::sweep() {
    const uint64_t oldest_unseen = oldest_unseen_xid();
    for (Entry &entry : entries())
        has_ended(entry);

    std::optional<Entry> merged;
    size_t kept = 0;
    for (const Entry entry : entries()) {
        if (entry.ended_at == 0) {
            entries()[kept++] = entry;
        } else if (entry.ended_at > oldest_unseen) {
            merged = merged.value_or(entry);
            merged->hold.merge(entry.hold);
            merged->ended_at = std::max(merged->ended_at, entry.ended_at);
        }
    }
    if (merged)
        entries()[kept++] = *merged;
    count_ = kept;
    sweep_at_ = std::min(least_to_sweep + 2 * kept, spare);
}

void UnreportedHolds::add(const Entry &entry) {
    LWLockAcquire(&lock_, LW_EXCLUSIVE);
    if (count_ >= sweep_at_)
        sweep();
    const auto takes_it = [&](const Entry &other) {
        return other.ended_at == 0 &&
               VirtualTransactionIdEquals(other.transaction, entry.transaction) &&
               (count_ >= spare || other.hold.is_on(entry.hold.database, entry.hold.sequence));
    };
    if (const auto found = std::find_if(entries().begin(), entries().end(), takes_it);
        found != entries().end()) {
        found->hold.merge(entry.hold);
    } else if (count_ < capacity_) {
        count_++;
        entries().back() = entry;
    } else {
        elog(ERROR, "idgen has no room to record a transaction");
    }
    LWLockRelease(&lock_);
}

// Of a transaction that has ended we know only that it was before `ended_at`. A snapshot surely
// sees it if it is from after that, or if nothing has ended since it was taken.
void UnreportedHolds::find(Oid sequence, const Visibility &visibility, EarliestHold &earliest) {
    if (count_ == 0)
        return;
    EarliestHold in_doubt;
    LWLockAcquire(&lock_, LW_EXCLUSIVE);
    for (Entry &entry : entries()) {
        if (!entry.hold.is_on(MyDatabaseId, sequence))
            continue;
        if (!has_ended(entry))
            earliest.add(entry.hold.mark, Holder{entry.pid, entry.xid, entry.hold.since});
        else if (!visibility.is_after(entry.ended_at))
            in_doubt.add(entry.hold.mark);
    }
    LWLockRelease(&lock_);
    if (in_doubt.mark && !visibility.is_up_to_date())
        earliest.add(*in_doubt.mark);
}

} // namespace idgen
