// Whatever makes a ledger start afresh skips some time: a change of layout, or a stored value that
// voids the lease. Past the free lead that is slept for first, like a borrowed tick, or doing it
// again and again would race ahead of the clock.
#pragma once

#include "generator/generator.h"

namespace idgen {

// The sleep that one call owes.
class Toll {
  public:
    // `host` is the extension's own generator on the sequence, if its layout is another.
    Toll(const Generator::Scheme &scheme, const Generator *host) : scheme_(scheme), host_(host) {}

    // Whether the call may go on now. `trusted` is for the generator's own layout, or its owner.
    bool admits(Ledger &ledger, UnixMs stored, bool trusted) {
        owed_ = 0;
        if (ledger.skip_for(stored, scheme_.layout).to == 0)
            return true;
        if (!is_cleared(ledger, stored, trusted))
            return false;
        // Others have been issuing meanwhile, and one more millisecond can be a whole tick.
        ledger.suspend();
        return is_cleared(ledger, stored, trusted);
    }

    // Sleeps if the call was not admitted, and returns whether it did.
    bool pay() {
        sleep_ms(owed_);
        paid_ += owed_;
        return owed_ > 0;
    }

  private:
    bool is_cleared(const Ledger &ledger, UnixMs stored, bool trusted) {
        Ledger::Skip skip = ledger.skip_for(stored, scheme_.layout);
        const UnixMs free_until = read_clock() + scheme_.grid.free_lead;

        // A trusted caller steps onto its next tick for free after a restart, from within the free
        // lead, or once another layout has kept it waiting for long.
        if (trusted && (!ledger.layout() || (stored == ledger.written() &&
                                             (skip.from <= free_until || paid_ >= lease_ms))))
            return true;
        if (host_) {
            const Timeline &way_back = host_->scheme().grid.timeline;
            skip.to = way_back.start_of(way_back.first_tick_from(skip.to)) + 1;
        }
        owed_ = std::max<int64>(0, skip.to - std::max({skip.from, free_until, cleared_}));
        cleared_ = std::max(cleared_, skip.to);
        return owed_ == 0;
    }

    const Generator::Scheme &scheme_;
    const Generator *host_;
    UnixMs cleared_ = 0; // a sleep clears the way to one time, and no further
    int64 owed_ = 0;
    int64 paid_ = 0;
};

} // namespace idgen
