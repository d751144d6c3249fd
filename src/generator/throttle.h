// The queue of those who sleep before they borrow a tick, so that none of them starves.
#pragma once

#include "pg/server.h"

extern "C" {
#include "storage/lock.h"
}

namespace idgen {

// It is the sequence's extension lock: the server never takes it, a wait for it can be cancelled,
// and it alone conflicts between the workers of one query (LockCheckConflicts). Its holder may take
// no other heavyweight lock. An error releases it.
class Turn {
  public:
    bool is_held() const { return held_; }

    // Each length of tick has its own queue, so nobody waits behind longer sleeps than their own.
    void take(Oid sequence, uint32 tick_ms) {
        SET_LOCKTAG_RELATION_EXTEND(tag_, MyDatabaseId, sequence);
        tag_.locktag_field3 = tick_ms - 1;
        LockAcquire(&tag_, ExclusiveLock, false, false);
        held_ = true;
    }

    void release() {
        if (held_)
            LockRelease(&tag_, ExclusiveLock, false);
        held_ = false;
    }

  private:
    LOCKTAG tag_{};
    bool held_ = false;
};

} // namespace idgen
