// The holds of one backend's own transactions, oldest first. They end in that order, so a snapshot
// that sees one sees all before it. This lives in shared memory, and is valid when zeroed.
#pragma once

#include "settled/hold.h"
#include "settled/visibility.h"

namespace idgen {

class alignas(64) BackendHolds {
  public:
    void initialize(int tranche) { LWLockInitialize(&lock_, tranche); }

    // These three are for the backend itself.

    void add(const Hold &hold);

    // `xid` is that of a commit, or 0 if no row will ever appear.
    void end_transaction(uint64_t xid);

    void each_open(auto visit) const {
        for (size_t i = ended_; i < count_; i++)
            visit(entries_[i].hold);
    }

    void find(Oid sequence, const Visibility &visibility, const PGPROC &backend,
              EarliestHold &earliest);

  private:
    // A transaction's holds past this many are merged.
    static constexpr size_t most_open = 16;
    static constexpr uint64_t open = UINT64_MAX;

    struct Entry {
        Hold hold;
        uint64_t xid;
    };

    void make_room(uint64_t oldest_unseen);

    std::atomic<uint64_t> last_xid_; // that of the last entry, so that a reader can skip the lock
    LWLock lock_;
    size_t ended_; // entries from here on are open
    size_t count_;
    std::array<Entry, 2 * most_open> entries_;
};

} // namespace idgen
