#include "settled/unreported_holds.h"

namespace idgen {
namespace {

constexpr size_t least_to_sweep = 64;

// The server keeps a virtual transaction's lock for as long as it is prepared.
bool has_ended(LooseHolds::Entry &entry) {
    if (entry.ended_at == 0 && VirtualXactLock(entry.transaction, false))
        entry.ended_at = next_xid();
    return entry.ended_at != 0;
}

} // namespace

void LooseHolds::initialize(int tranche, size_t transactions) {
    LWLockInitialize(&lock_, tranche);
    sweep_at_ = least_to_sweep;
    capacity_ = capacity_for(transactions);
}

// Of those that have ended, it drops what every snapshot sees, and merges the rest.
void LooseHolds::sweep() {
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

void LooseHolds::add(const Entry &entry) {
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

void LooseHolds::restrain(Oid sequence, const Sight &sight, Restraint &restraint) {
    if (count_ == 0)
        return;
    LWLockAcquire(&lock_, LW_EXCLUSIVE);
    for (Entry &entry : entries()) {
        if (!entry.hold.is_on(MyDatabaseId, sequence))
            continue;
        if (!has_ended(entry))
            restraint.add(entry.hold.mark, Holder{entry.pid, entry.xid, entry.hold.since});
        else if (!sight.sees_all_ended_at(entry.ended_at))
            restraint.add(entry.hold.mark);
    }
    LWLockRelease(&lock_);
}

} // namespace idgen
