#include "generator/generator.h"

#include "generator/defaults.h"
#include "generator/lease.h"
#include "generator/registry.h"
#include "generator/standby.h"
#include "generator/throttle.h"
#include "generator/toll.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "pg/random.h"
#include "pg/vector.h"

extern "C" {
#include "access/relation.h"
#include "access/xact.h"
#include "utils/acl.h"
}

namespace idgen {
namespace {

// For renew(): bring the handle up to date, but ask for no lease.
constexpr UnixMs no_time = INT64_MIN;

// The lease on a standby, where none can be written.
constexpr UnixMs no_lease = INT64_MAX;

// A generator this far ahead is reported, but only every so often.
constexpr int64 warning_lead_ms = 10'000;
constexpr int64 warning_interval_ms = 60'000;

// The free lead of another layout on one of the extension's own generators, which every role
// shares. It is enough for a sleeper to wake up in.
constexpr int64 guest_lead_ms = 50;

// The slots are locked.
bool warning_is_due(Slot &slot, UnixMs time, int64 tick_ms) {
    const UnixMs now = read_clock();
    if (time <= now + 2 * tick_ms + warning_lead_ms ||
        std::abs(now - slot.warned_at) < warning_interval_ms)
        return false;
    slot.warned_at = now;
    return true;
}

void warn_far_ahead(Relation sequence, UnixMs time) {
    ereport(WARNING,
            (errmsg("generator \"%s\" is " INT64_FORMAT " seconds ahead of the clock",
                    RelationGetRelationName(sequence), (time - read_clock()) / 1000),
             errdetail("Its ids are still unique and increasing, but carry a later time."),
             errhint("Waiting for the clock to catch up is safe. idgen_reset() goes back at "
                     "once, but then ids can repeat unless their rows get new keys.")));
}

} // namespace

// Takes `count` positions, or only a tick's worth if more would have to be slept for.
//
// A sleep clears the way to one tick, and no further if others get there first. So however many
// sleep at once, the generator gains nothing on real time.
Claim Generator::take(FunctionCallInfo caller, UnixMs now, uint64_t count) {
    const Grid &grid = scheme_.grid;
    if (stale_ || !ledger_ || (lease_ == no_lease && !RecoveryInProgress()))
        attach(caller);

    // `now` is not read again. If it were, a disk that takes longer than a lease to flush one
    // would keep us here for ever.
    Turn turn;
    uint64_t held = window_.transaction;
    for (uint64_t cleared = 0;; poll_interrupts()) {
        const uint64_t position = ledger_->position();
        if (ledger_->version() != version_) {
            turn.release();
            attach(caller);
            held = 0;
            continue;
        }
        const Claim claim = plan_claim(grid, position, now, count, random_word());
        if (claim.outcome != Claim::granted) {
            turn.release();
            refuse(claim.outcome);
        }

        const UnixMs time = grid.timeline.start_of(claim.last_tick);
        if (claim.owed_ticks > 0 && claim.next_tick > cleared) {
            if (count > grid.per_tick) {
                count = grid.per_tick;
            } else if (!turn.is_held()) {
                turn.take(sequence_, scheme_.layout.tick_ms);
            } else {
                const uint64_t ticks = std::min(claim.owed_ticks, claim.next_tick - cleared);
                sleep_ms(static_cast<int64>(ticks) * grid.timeline.tick_ms);
                cleared = claim.next_tick;
            }
            cleared = std::max(cleared, grid.timeline.tick_at(read_clock() + grid.free_lead));
        } else if (time >= lease_ || time > renew_after_ || is_time_to_reread(now) ||
                   (!replicated_ && must_replicate())) {
            turn.release();
            renew(time);
            read_at_ = now;
        } else if (held != transaction_number && lease_ != no_lease) {
            hold_generator(sequence_, grid.mark_of(position), now);
            held = transaction_number;
        } else if (ledger_->advance(version_, position, claim.end)) {
            turn.release();
            // The tick's last id is left to this function, since it may have to be paid for.
            const bool usable = !stale_ && lease_ != no_lease;
            window_ = {.since = now,
                       .span = static_cast<uint64_t>(
                           std::min(time + grid.timeline.tick_ms - now, lease_ms)),
                       .first = claim.last_tick * grid.per_tick,
                       .room = usable ? grid.per_tick - 1 : 0,
                       .tick = claim.last_tick,
                       .transaction = held};
            return claim;
        }
    }
}

std::span<Claim> Generator::reserve(FunctionCallInfo caller, uint64_t count) {
    Vector<Claim> runs;
    for (uint64_t left = count; left > 0;) {
        const Claim claim = take(caller, read_clock(), left);
        if (left < count && runs.items().back().end == claim.first)
            runs.items().back().end = claim.end;
        else
            runs.add(claim);
        left -= claim.end - claim.first;
    }
    if (count > 0 && has_synchronous_standby()) {
        Relation sequence = open_sequence(sequence_, lease_lock);
        replicate_lease(sequence);
        relation_close(sequence, lease_lock);
    }
    return runs.items();
}

// Out of line, to keep the stack frame of next() small: the swap waits for every earlier store.
Generator::Stamp Generator::take_one(FunctionCallInfo caller, UnixMs now) {
    const Claim claim = take(caller, now, 1);
    return {claim.last_tick, claim.first - window_.first};
}

// setval() sends no invalidation, and a generator that is ahead of the clock may need no new lease
// for hours. So the page is also read whenever the clock has moved by a lease's length.
bool Generator::is_time_to_reread(UnixMs now) const {
    return lease_ != no_lease && std::abs(now - read_at_) >= lease_ms;
}

// The name is looked up in the extension's schema, never along the search path. Nobody can put
// another relation in its place: only a superuser owns it, and it cannot be dropped by itself.
Oid Generator::sequence_in(Oid schema) const { return get_relname_relid(name_, schema); }

Oid Generator::find_sequence(FunctionCallInfo caller) const {
    const Oid sequence = name_ ? sequence_in(schema_of(caller)) : sequence_;
    if (name_ && !OidIsValid(sequence))
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
                        errmsg("sequence \"%s\" of extension \"idgen\" does not exist", name_),
                        errhint("If it was renamed or moved, undo that.")));
    return sequence;
}

void Generator::attach(FunctionCallInfo caller) {
    watch_catalogs();
    // An invalidation that arrives from here on counts, and an error leaves the handle detached.
    invalidate();
    stale_ = false;
    ledger_ = nullptr;
    sequence_ = find_sequence(caller);
    if (!name_) {
        const Generator *own = own_generator(caller, sequence_);
        host_ = own && own->scheme_.layout != scheme_.layout ? own : nullptr;
        scheme_.grid.free_lead = host_ ? guest_lead_ms : free_lead_ms;
    }

    if (RecoveryInProgress())
        attach_on_standby();
    else
        renew(no_time);
}

void Generator::attach_on_standby() {
    if (!scheme_.on_standby)
        ereport(ERROR, (errcode(ERRCODE_READ_ONLY_SQL_TRANSACTION),
                        errmsg("cannot generate this kind of id during recovery"),
                        errdetail("A standby cannot record the ids it issues, and would repeat "
                                  "those of the primary.")));
    lock_slots();
    ledger_ = &take_slot(sequence_).ledger;
    ledger_->open(scheme_.layout);
    version_ = ledger_->version();
    unlock_slots();
    lease_ = renew_after_ = no_lease;
}

// Reads the page, and sees to it that the tick starting at `time` is leased.
void Generator::renew(UnixMs time) {
    window_.room = 0;
    Toll toll(scheme_, host_);
    while (!try_renew(time, toll))
        poll_interrupts();
}

// The owner's defaults matter only for ticks that are long enough to be waited for.
bool Generator::is_trusted(Relation sequence) const {
    const Oid owner = sequence->rd_rel->relowner;
    if (name_ || host_ || has_privs_of_role(GetUserId(), owner))
        return !host_;
    if (scheme_.layout.tick_ms > free_lead_ms)
        for (const Draw &draw : default_draws_from(sequence_))
            if (draw.layout == scheme_.layout && has_privs_of_role(draw.owner, owner))
                return true;
    return false;
}

// Returns false if it paid the toll instead.
//
// A lease counts only once its WAL is flushed. The next one is written while half of the current
// one is left and is then flushed by the WAL writer or by some commit, so steady load never waits.
bool Generator::try_renew(UnixMs time, Toll &toll) {
    Relation sequence = open_sequence(sequence_, lease_lock);
    if (!name_)
        check_usage_right(sequence);
    check_can_hold_lease(sequence);
    const auto admit = [&toll, trusted = is_trusted(sequence)](Ledger &ledger, UnixMs stored) {
        return toll.admits(ledger, stored, trusted);
    };

    // Each session writes for itself: whoever wrote the lease may never commit.
    const bool replicated = must_replicate();
    bool extended = false;
    UnixMs written = 0;
    std::optional<UnixMs> far_ahead;
    const XLogRecPtr lsn = update_lease(sequence, admit, [&](Slot &slot) {
        Ledger &ledger = slot.ledger;
        ledger.open(scheme_.layout);
        extended = ledger.extend_for(time);
        if (const UnixMs reached = std::max(time, ledger.horizon());
            warning_is_due(slot, reached, scheme_.layout.tick_ms))
            far_ahead = reached;
        slot.given_node = given_node_;
        ledger_ = &ledger;
        version_ = ledger.version();
        lease_ = ledger.durable();
        renew_after_ = ledger.renew_after();
        written = ledger.written();
        return extended || replicated;
    });
    if (far_ahead)
        warn_far_ahead(sequence, *far_ahead);
    // The lease outlives the transaction, so the lock need not last until its end.
    relation_close(sequence, lease_lock);
    if (toll.pay())
        return false;

    if (time >= lease_) {
        XLogFlush(lsn);
        lease_ = written;
    } else if (extended) {
        XLogSetAsyncXactLSN(lsn);
    }
    if (replicated)
        await_standby_at_commit(lsn);
    replicated_ = replicated;
    return true;
}

void Generator::refuse(Claim::Outcome outcome) const {
    const Timeline &timeline = scheme_.grid.timeline;
    if (outcome == Claim::before_epoch)
        ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
                        errmsg("generator \"%s\" has not started", get_rel_name(sequence_)),
                        errdetail("The clock is before its layout's epoch, \"%s\".",
                                  time_text(to_timestamp(timeline.epoch)))));
    ereport(ERROR,
            (errcode(ERRCODE_SEQUENCE_GENERATOR_LIMIT_EXCEEDED),
             errmsg("generator \"%s\" has run out of ids", get_rel_name(sequence_)),
             errdetail("Its layout has room only for times before \"%s\".",
                       time_text(to_timestamp(timeline.end()))),
             timeline.contains(read_clock())
                 ? errhint("It is ahead of the clock. idgen_reset() brings it back, but then "
                           "ids can repeat unless their rows get new keys.")
                 : 0));
}

} // namespace idgen
