// The holds whose end nobody reports: those of prepared transactions, and those that a parallel
// worker takes for its leader, which may not have loaded the library. Whoever looks finds out from
// the server whether each has ended. This lives in shared memory, and its entries follow it.
#pragma once

#include "settled/hold.h"
#include "settled/visibility.h"

extern "C" {
#include "storage/lock.h"
}

namespace idgen {

class UnreportedHolds {
  public:
    struct Entry {
        Hold hold;
        VirtualTransactionId transaction;
        int pid;
        TransactionId xid;
        uint64_t ended_at; // next_xid() when it was found to have ended, or 0
    };

    // For a server that can have this many open transactions.
    static size_t size_for(size_t transactions) {
        return sizeof(UnreportedHolds) + capacity_for(transactions) * sizeof(Entry);
    }

    void initialize(int tranche, size_t transactions);
    void add(const Entry &entry);
    void find(Oid sequence, const Visibility &visibility, EarliestHold &earliest);

  private:
    // Each transaction is sure of one entry, and all share this many more.
    static constexpr size_t spare = 1024;
    static size_t capacity_for(size_t transactions) { return spare + transactions + 2; }

    std::span<Entry> entries() { return {reinterpret_cast<Entry *>(this + 1), count_.load()}; }
    void sweep();

    LWLock lock_;
    std::atomic<size_t> count_;
    size_t sweep_at_;
    size_t capacity_;
};

} // namespace idgen
