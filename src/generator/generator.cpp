#include "generator/generator.h"

#include "generator/defaults.h"
#include "generator/lease.h"
#include "generator/standby.h"
#include "generator/throttle.h"
#include "pg/function.h"
#include "pg/layout_datum.h"
#include "pg/random.h"
#include "pg/vector.h"
#include "settled/bound.h"

namespace idgen {

constinit uint64_t defaults_version = 1;

namespace {

// For renew(): bring the handle up to date, but ask for no lease.
constexpr UnixMs no_time = INT64_MIN;

// The lease on a standby, where none can be written.
constexpr UnixMs no_lease = INT64_MAX;

// A generator this far ahead is reported, but only every so often.
constexpr int64 warning_lead_ms = 10'000;
constexpr int64 warning_interval_ms = 60'000;

// The generator is locked.
bool warning_is_due(SharedGenerator &generator, UnixMs time, int64 tick_ms) {
    const UnixMs now = read_clock();
    if (time <= now + 2 * tick_ms + warning_lead_ms ||
        std::abs(now - generator.warned_at) < warning_interval_ms)
        return false;
    generator.warned_at = now;
    return true;
}

void warn_far_ahead(Relation sequence, UnixMs time) {
    ereport(WARNING,
            (errmsg("generator \"%s\" is " INT64_FORMAT " seconds ahead of the clock",
                    RelationGetRelationName(sequence), (time - read_clock()) / 1000),
             errdetail("Its ids are still unique and increasing, but carry a later time."),
             errhint("Waiting for the clock to catch up is safe. idgen_reset() goes back at "
                     "once, when the rows with such ids have been given new keys.")));
}

Mark next_mark_of(Oid id) {
    Relation sequence = open_sequence(id);
    check_can_hold_lease(sequence);
    const Mark next = view_lease(sequence).next;
    close_sequence(sequence);
    return next;
}

} // namespace

// Takes `count` positions, but at most one tick's worth if the claim would go far enough ahead of
// the clock to need a sleep. Each pass of the loop plans a claim and tries to make it. If it must
// first attach, sleep or renew the lease, it does that and plans again.
//
// `now` is not read again. If it were, a disk that takes longer than a lease to flush one would
// keep us here for ever.
Claim Generator::take(FunctionCallInfo caller, UnixMs now, uint64_t count) {
    const Grid &grid = scheme_.grid;
    check_layout(caller, check_usage_right);
    if (stale_ || !ledger_ || (lease_ == no_lease && !RecoveryInProgress()))
        attach(caller);

    Throttle throttle(sequence_, scheme_.layout.tick_ms);
    for (uint64_t holder = window_.transaction;; poll_interrupts()) {
        const UnixMs allowed = ledger_->allowed_until();
        const uint64_t position = ledger_->position();
        if (ledger_->version() != version_) {
            throttle.leave_queue();
            attach(caller);
            holder = 0;
            continue;
        }
        // This comes before the throttle's queue is joined, since it may take other locks.
        if (holder != transaction_number && lease_ != no_lease)
            hold_generator(sequence_, grid.mark_of(position), now);
        holder = transaction_number;

        const Claim claim = plan_claim(grid, position, now, count, random_word());
        if (claim.outcome != Claim::granted) {
            throttle.leave_queue();
            refuse(claim.outcome);
        }

        const UnixMs time = grid.timeline.start_of(claim.last_tick);
        if (time > std::max(allowed, now + free_lead_ms)) {
            if (count > grid.per_tick)
                count = grid.per_tick;
            else
                throttle.wait(*ledger_, allowed, time);
            continue;
        }
        ledger_->allow(allowed, time);
        if (needs_renewal(time, now)) {
            throttle.leave_queue();
            renew(time);
            read_at_ = now;
        } else if (ledger_->advance(version_, position, claim.end)) {
            throttle.leave_queue();
            await_noted_leases();
            open_window(claim, now, holder);
            return claim;
        }
    }
}

// setval() sends no invalidation, and a generator that is ahead of the clock may need no new lease
// for hours. So the page is also read whenever the clock has moved by a lease's length.
bool Generator::needs_renewal(UnixMs time, UnixMs now) const {
    return lease_ != no_lease &&
           (time >= lease_ || time > renew_after_ || std::abs(now - read_at_) >= lease_ms ||
            (!replicated_ && must_replicate()));
}

void Generator::open_window(const Claim &claim, UnixMs now, uint64_t transaction) {
    const Grid &grid = scheme_.grid;
    const UnixMs end = grid.timeline.start_of(claim.last_tick + 1);
    const bool must_check_each = stale_ || lease_ == no_lease || may_have_to_replicate();
    window_ = {.since = now,
               .span = static_cast<uint64_t>(std::min(end - now, lease_ms)),
               .first = claim.last_tick * grid.per_tick,
               .room = must_check_each ? 0 : grid.per_tick,
               .tick = claim.last_tick,
               .transaction = transaction};
}

// Out of line, to keep the stack frame of next() small: the swap waits for every earlier store.
Generator::Stamp Generator::take_one(FunctionCallInfo caller, UnixMs now) {
    const Claim claim = take(caller, now, 1);
    return {claim.last_tick, claim.first - window_.first};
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
        Relation sequence = open_sequence(sequence_);
        replicate_lease(sequence);
        close_sequence(sequence);
    }
    return runs.items();
}

Generator::Stamp Generator::settled(FunctionCallInfo caller) {
    check_layout(caller, check_read_right);
    const Oid sequence = find_sequence(caller);
    if (!builtin_)
        check_read_right(sequence);
    const uint64_t position = scheme_.grid.position_of(settled_mark(sequence, next_mark_of));
    return {position / scheme_.grid.per_tick, position % scheme_.grid.per_tick};
}

Oid Generator::find_sequence(FunctionCallInfo caller) const {
    const Oid sequence = builtin_ ? builtin_->sequence_in(schema_of(caller)) : sequence_;
    if (builtin_ && !OidIsValid(sequence))
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
                        errmsg("sequence \"%s\" of extension \"idgen\" does not exist",
                               builtin_->sequence_name),
                        errhint("If it was renamed or moved, undo that.")));
    return sequence;
}

// Ids of another layout would be out of order in the generator's columns, and carry a wrong time.
// On a built-in generator, which every role shares, each change of layout would also slow everyone.
void Generator::check_layout(FunctionCallInfo caller, void (*check_right)(Oid)) {
    const uint64_t version = defaults_version;
    if (builtin_ || layout_checked_ == version) [[likely]]
        return;
    const Builtin *builtin = builtin_of(caller, sequence_);
    const Layout &layout = scheme_.layout;
    const Layout right = builtin ? builtin->scheme.layout
                                 : other_layout_in_defaults(sequence_, layout).value_or(layout);
    if (right != layout) {
        check_right(sequence_);
        ereport(ERROR,
                (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                 errmsg("generator \"%s\" does not have the layout \"%s\"", get_rel_name(sequence_),
                        layout_text(layout)),
                 builtin ? errdetail("Its layout is \"%s\".", layout_text(right))
                         : errdetail("The defaults that use it have \"%s\".", layout_text(right)),
                 errhint("Pass that layout, or create a sequence for the other.")));
    }
    layout_checked_ = version;
}

void Generator::attach(FunctionCallInfo caller) {
    // Clear stale_ before the catalogs are read, so that an invalidation that arrives meanwhile
    // sets it again. ledger_ stays null until the end, so after an error the next call attaches
    // again.
    invalidate();
    stale_ = false;
    ledger_ = nullptr;
    sequence_ = find_sequence(caller);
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
    ledger_ = &lock_generator(sequence_).ledger;
    ledger_->open_for(scheme_.layout);
    version_ = ledger_->version();
    unlock_generator();
    lease_ = renew_after_ = no_lease;
}

// Reads the page, and sees to it that the tick starting at `time` is leased.
//
// A lease counts only once its WAL is flushed. The next one is written while half of the current
// one is left and is then flushed by the WAL writer or by some commit, so steady load never waits.
void Generator::renew(UnixMs time) {
    window_.room = 0;
    Relation sequence = open_sequence(sequence_);
    if (!builtin_)
        check_usage_right(sequence_);
    check_can_hold_lease(sequence);

    // With synchronous standbys, write the lease even if it has not changed, to get a WAL record
    // that our commit will wait for. We cannot rely on the session that extended the lease: it may
    // never commit.
    const bool replicated = must_replicate();
    bool extended = false;
    UnixMs written = 0;
    std::optional<UnixMs> far_ahead;
    const XLogRecPtr lsn = update_lease(sequence, [&](SharedGenerator &generator) {
        Ledger &ledger = generator.ledger;
        ledger.open_for(scheme_.layout);
        extended = ledger.extend_for(time);
        if (const UnixMs reached = std::max(time, ledger.horizon());
            warning_is_due(generator, reached, scheme_.layout.tick_ms))
            far_ahead = reached;
        generator.given_node = given_node_;
        ledger_ = &ledger;
        version_ = ledger.version();
        lease_ = ledger.durable();
        renew_after_ = ledger.renew_after();
        written = ledger.written();
        return extended || replicated;
    });
    // The handle already has the new lease. If an error were raised before the lease is noted, a
    // later call could issue ids under it without waiting for the standbys.
    replicated_ = replicated;
    if (replicated)
        note_lease_to_replicate(lsn);
    if (far_ahead)
        warn_far_ahead(sequence, *far_ahead);
    // The lease outlives the transaction, so the lock need not last until its end.
    close_sequence(sequence);

    if (time >= lease_) {
        XLogFlush(lsn);
        lease_ = written;
    } else if (extended) {
        XLogSetAsyncXactLSN(lsn);
    }
}

void Generator::refuse(Claim::Outcome outcome) const {
    const Timeline &timeline = scheme_.grid.timeline;
    if (outcome == Claim::before_epoch)
        ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
                        errmsg("generator \"%s\" has not started", get_rel_name(sequence_)),
                        errdetail("The clock is before its layout's epoch, \"%s\".",
                                  time_text(to_timestamp(timeline.epoch)))));
    ereport(ERROR, (errcode(ERRCODE_SEQUENCE_GENERATOR_LIMIT_EXCEEDED),
                    errmsg("generator \"%s\" has run out of ids", get_rel_name(sequence_)),
                    errdetail("Its layout has room only for times before \"%s\".",
                              time_text(to_timestamp(timeline.end()))),
                    timeline.contains(read_clock())
                        ? errhint("It is ahead of the clock. idgen_reset() brings it back.")
                        : 0));
}

} // namespace idgen
