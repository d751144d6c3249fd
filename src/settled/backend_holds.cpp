#include "settled/backend_holds.h"

extern "C" {
#include "storage/proc.h"
}

namespace idgen {

// Drops the holds of transactions that every snapshot sees. If an old snapshot keeps too many, the
// oldest are merged into a later one. Such a snapshot then gets a lower bound than it could.
void BackendHolds::make_room(uint64_t oldest_unseen) {
    constexpr size_t kept_apart = most_open / 2;
    size_t first = 0;
    while (first < ended_ && entries_[first].xid < oldest_unseen)
        first++;
    for (; ended_ - first > kept_apart; first++)
        entries_[first + 1].hold.merge(entries_[first].hold);
    std::copy(entries_.begin() + first, entries_.begin() + count_, entries_.begin());
    ended_ -= first;
    count_ -= first;
}

void BackendHolds::add(const Hold &hold) {
    const auto same = [&hold](const Entry &entry) {
        return entry.hold.is_on(hold.database, hold.sequence);
    };
    Entry *const end = entries_.data() + count_;
    Entry *const found = std::find_if(entries_.data() + ended_, end, same);
    const bool merges = found != end || count_ - ended_ == most_open;
    const uint64_t oldest_unseen = !merges && count_ == entries_.size() ? oldest_unseen_xid() : 0;

    LWLockAcquire(&lock_, LW_EXCLUSIVE);
    if (oldest_unseen)
        make_room(oldest_unseen);
    if (merges)
        std::min(found, end - 1)->hold.merge(hold);
    else
        entries_[count_++] = {hold, open};
    last_xid_.store(open);
    LWLockRelease(&lock_);
}

void BackendHolds::end_transaction(uint64_t xid) {
    if (ended_ == count_)
        return;
    LWLockAcquire(&lock_, LW_EXCLUSIVE);
    if (xid == 0)
        count_ = ended_;
    for (; ended_ < count_; ended_++)
        entries_[ended_].xid = xid;
    last_xid_.store(count_ > 0 ? entries_[count_ - 1].xid : 0, std::memory_order_release);
    LWLockRelease(&lock_);
}

void BackendHolds::find(Oid sequence, const Visibility &visibility, const PGPROC &backend,
                        EarliestHold &earliest) {
    if (last_xid_.load() < visibility.xmin())
        return;
    LWLockAcquire(&lock_, LW_SHARED);
    for (size_t i = count_; i > 0 && (i > ended_ || !visibility.sees(entries_[i - 1].xid)); i--) {
        const Hold &hold = entries_[i - 1].hold;
        if (hold.is_on(MyDatabaseId, sequence))
            earliest.add(hold.mark, i > ended_ ? Holder{backend.pid, backend.xid, hold.since}
                                               : std::optional<Holder>{});
    }
    LWLockRelease(&lock_);
}

} // namespace idgen
