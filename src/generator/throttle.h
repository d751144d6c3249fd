// Keeps a generator from racing ahead of the clock.
//
// A generator may run up to free_lead_ms ahead of the clock. Beyond that, a caller sleeps for as
// long as its id would move the generator ahead, whether the cause is a tick that is used up, a
// change of layout or a nextval() on the sequence. Only a jump that looks like setval() or a
// restore is made without sleeping: see longest_step_ms in throttle.cpp.
#pragma once

#include "core/gen/ledger.h"
#include "pg/server.h"

extern "C" {
#include "storage/lock.h"
}

namespace idgen {

class Throttle {
  public:
    Throttle(Oid sequence, uint32 tick_ms) : sequence_(sequence), tick_ms_(tick_ms) {}

    // Takes one step towards the tick that starts at `time`: it joins the queue, or sleeps for up
    // to a second. The caller must then look at the ledger again, since others may have used it.
    // `allowed` is the ledger's allowed_until(), from before the caller checked its version.
    void wait(Ledger &ledger, UnixMs allowed, UnixMs time);

    // Call it before taking any other heavyweight lock, and when done. An error does the same.
    void leave_queue() {
        if (is_queued_) [[unlikely]]
            unlock();
    }

  private:
    LOCKTAG queue() const;
    void unlock();

    Oid sequence_;
    uint32 tick_ms_;
    bool is_queued_ = false;
};

} // namespace idgen
