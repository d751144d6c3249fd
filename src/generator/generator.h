// One backend's handle on a generator. It keeps the promise: every id is greater than all that the
// generator returned before, to any process, across clock steps and crashes. See README.md.
#pragma once

#include "core/gen/ledger.h"
#include "generator/builtin.h"
#include "pg/clock.h"
#include "settled/holds.h"

namespace idgen {

// Changes whenever a table or a domain does, and so perhaps a default. It is never 0.
extern constinit uint64_t defaults_version;

// `caller` is always the SQL function that is running, whose schema holds the built-in sequences.
class Generator {
  public:
    struct Stamp {
        uint64_t tick;
        uint64_t counter;
    };

    constexpr explicit Generator(const Builtin &builtin)
        : builtin_(&builtin), scheme_(builtin.scheme) {}

    // A sequence that was passed as an argument, as used by the current role.
    Generator(Oid sequence, const Scheme &scheme) : sequence_(sequence), scheme_(scheme) {}

    // While the transaction and the tick stay the same, an id costs one reading of the clock and
    // one compare-and-swap. The time is tested last, so that the swap need not wait for it. If the
    // tick turns out to be over, one of its counters goes unused.
    Stamp next(FunctionCallInfo caller) {
        const UnixMs now = read_clock();
        if (window_.transaction == transaction_number) [[likely]] {
            const uint64_t position = ledger_->position();
            const uint64_t counter = position - window_.first;
            if (counter < window_.room && ledger_->advance(version_, position, position + 1) &&
                window_.covers(now)) [[likely]]
                return {window_.tick, counter};
        }
        return take_one(caller, now);
    }

    // Takes `count` positions, up to the grid's claim_limit(), in ascending runs. They are safe
    // from a failover even if the transaction never commits.
    std::span<Claim> reserve(FunctionCallInfo caller, uint64_t count);

    // Every id before this is from a transaction whose end the statement's snapshot sees.
    Stamp settled(FunctionCallInfo caller);

    // Makes the next use check the sequence and the role's rights again.
    void invalidate() {
        stale_ = true;
        window_.transaction = 0;
    }

    // Tells idgen_status of a node that was passed as an argument; -1 for none.
    void note_node(int32_t node) { given_node_ = node; }

    const Scheme &scheme() const { return scheme_; }

    // The sequence as of the last use.
    Oid sequence() const { return sequence_; }

  private:
    // The tick of the last id, from which next() may issue more by itself.
    struct Window {
        UnixMs since = 0; // the clock's readings for which it holds
        uint64_t span = 0;
        uint64_t first = 0; // the position of its counter 0
        uint64_t room = 0;  // counters below this may be used; 0 if there is no such tick
        uint64_t tick = 0;
        uint64_t transaction = 0; // the one that has a hold on the generator, and may use this

        bool covers(UnixMs now) const { return static_cast<uint64_t>(now - since) < span; }
    };

    [[gnu::noinline]] Stamp take_one(FunctionCallInfo caller, UnixMs now);
    Claim take(FunctionCallInfo caller, UnixMs now, uint64_t count);
    bool needs_renewal(UnixMs time, UnixMs now) const;
    void open_window(const Claim &claim, UnixMs now, uint64_t transaction);
    Oid find_sequence(FunctionCallInfo caller) const;
    void check_layout(FunctionCallInfo caller, void (*check_right)(Oid));
    void attach(FunctionCallInfo caller);
    void attach_on_standby();
    void renew(UnixMs time);
    [[noreturn]] void refuse(Claim::Outcome outcome) const;

    Window window_;
    Ledger *ledger_ = nullptr;
    uint64_t version_ = 0; // of the ledger; the next two hold only for this version
    UnixMs lease_ = 0;     // known to be durable
    UnixMs renew_after_ = 0;
    UnixMs read_at_ = 0;      // the clock when the page was last read
    bool replicated_ = false; // whether the lease was then noted for the standbys
    bool stale_ = true;
    uint64_t layout_checked_ = 0; // the defaults_version when that was last done
    int32_t given_node_ = -1;
    const Builtin *builtin_ = nullptr;
    Oid sequence_ = InvalidOid;
    Scheme scheme_;
};

} // namespace idgen
