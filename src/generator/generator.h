// One backend's handle on a generator. It keeps the promise: every id is greater than all that the
// generator returned before, to any process, across clock steps and crashes.
#pragma once

#include "core/gen/ledger.h"
#include "pg/clock.h"
#include "settled/holds.h"

namespace idgen {

class Toll;

class Generator {
  public:
    struct Scheme {
        Layout layout;
        Grid grid;
        // Whether to go on without a lease during recovery, for ids with enough random bits.
        bool on_standby = false;
    };

    struct Stamp {
        uint64_t tick;
        uint64_t counter;
    };

    // One of the extension's own, open to every role. Its sequence is found by name.
    constexpr Generator(const char *name, const Scheme &scheme) : name_(name), scheme_(scheme) {}

    // A user's sequence, as used by the current role.
    Generator(Oid sequence, const Scheme &scheme) : sequence_(sequence), scheme_(scheme) {}

    // `caller` is the SQL function that is running, whose schema holds the extension's sequences.
    //
    // While the clock stays within a tick that is known to be leased, an id costs one reading of
    // the clock and one compare-and-swap. The time is tested last, so that the swap need not wait
    // for it. If the tick is over, one of its counters goes unused.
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
    Stamp settled(FunctionCallInfo caller) const;

    // Makes the next use check the sequence and the role's rights again.
    void invalidate() {
        stale_ = true;
        window_.transaction = 0;
    }

    // Tells idgen_status of a node that was passed as an argument; -1 for none.
    void note_node(int32_t node) { given_node_ = node; }

    const char *name() const { return name_; }
    const Scheme &scheme() const { return scheme_; }

    // The sequence as of the last use.
    Oid sequence() const { return sequence_; }

    // The sequence of one of the extension's own generators. It is InvalidOid in a database whose
    // version of the extension is older than the generator.
    Oid sequence_in(Oid schema) const;

  private:
    // The tick that next() may issue from by itself.
    struct Window {
        UnixMs since = 0; // the clock's readings for which it holds
        uint64_t span = 0;
        uint64_t first = 0; // the position of its counter 0
        uint64_t room = 0;  // counters below this may be used; 0 if there is no such tick
        uint64_t tick = 0;
        uint64_t transaction = 0; // the one that has a hold on the generator, and may use this

        bool covers(UnixMs now) const { return static_cast<uint64_t>(now - since) < span; }
    };

    [[gnu::cold]] Stamp take_one(FunctionCallInfo caller, UnixMs now);
    Claim take(FunctionCallInfo caller, UnixMs now, uint64_t count);
    Oid find_sequence(FunctionCallInfo caller) const;
    void attach(FunctionCallInfo caller);
    bool is_time_to_reread(UnixMs now) const;
    void attach_on_standby();
    void renew(UnixMs time);
    bool try_renew(UnixMs time, Toll &toll);
    bool is_trusted(Relation sequence) const;
    [[noreturn]] void refuse(Claim::Outcome outcome) const;

    Window window_;
    Ledger *ledger_ = nullptr;
    uint64_t version_ = 0; // of the ledger; the next two hold only for this version
    UnixMs lease_ = 0;     // known to be durable
    UnixMs renew_after_ = 0;
    UnixMs read_at_ = 0;      // the clock when the page was last read
    bool replicated_ = false; // whether that was with a wait for the standby
    bool stale_ = true;
    int32_t given_node_ = -1;
    const char *name_ = nullptr;
    Oid sequence_ = InvalidOid;
    const Generator *host_ = nullptr; // the extension's own on this sequence, if its layout differs
    Scheme scheme_;
};

} // namespace idgen
