// Which transactions a snapshot sees the end of. Transaction ids have 64 bits here, so that one can
// be kept for any length of time.
#pragma once

#include "pg/server.h"

extern "C" {
#include "access/transam.h"
#include "storage/procarray.h"
#include "utils/snapmgr.h"
}

namespace idgen {

inline uint64_t next_xid() { return U64FromFullTransactionId(ReadNextFullTransactionId()); }

// For an id that is still in use, and not after `next`.
inline uint64_t widen_xid(TransactionId xid, uint64_t next) {
    return next - static_cast<TransactionId>(next - xid);
}

// Every snapshot, now or later, sees the end of the transactions before this one.
inline uint64_t oldest_unseen_xid() {
    const TransactionId oldest = GetOldestNonRemovableTransactionId(nullptr);
    return widen_xid(oldest, next_xid());
}

class Visibility {
  public:
    explicit Visibility(Snapshot snapshot)
        : snapshot_(snapshot), xmax_(widen_xid(snapshot->xmax, next_xid())),
          xmin_(widen_xid(snapshot->xmin, xmax_)) {}

    // It sees the end of all before this one.
    uint64_t xmin() const { return xmin_; }

    bool sees(uint64_t xid) const {
        return xid < xmin_ || !XidInMVCCSnapshot(static_cast<TransactionId>(xid), snapshot_);
    }

    // Those before xmax that it does not see.
    std::span<const TransactionId> running() const { return {snapshot_->xip, snapshot_->xcnt}; }

    bool precedes(TransactionId running, uint64_t xid) const {
        return widen_xid(running, xmax_) < xid;
    }

    // True if the snapshot was certainly taken after a moment when next_xid() was `next`. False
    // means only that we cannot tell.
    bool is_after(uint64_t next) const { return xmax_ > next; }

    // Whether no transaction with an id has ended since it was taken.
    bool is_up_to_date() const {
        LWLockAcquire(ProcArrayLock, LW_SHARED);
        const uint64_t latest = U64FromFullTransactionId(compat::latest_completed_xid());
        LWLockRelease(ProcArrayLock);
        return latest < xmax_ && std::all_of(running().begin(), running().end(), [](auto xid) {
                   CHECK_FOR_INTERRUPTS();
                   return TransactionIdIsInProgress(xid);
               });
    }

  private:
    Snapshot snapshot_;
    uint64_t xmax_;
    uint64_t xmin_;
};

} // namespace idgen
