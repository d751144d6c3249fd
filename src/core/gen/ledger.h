// The state that all processes share for one generator. It holds no pointer, so it can live in
// shared memory. generator/README.md shows how the parts fit together.
//
// The lease is a time, kept durably by the caller: no id at or past it has been issued. A ledger
// is only a cache in front of it. One that is lost starts again from the lease.
#pragma once

#include "core/gen/claim.h"

#include <atomic>
#include <optional>

namespace idgen {

// A lease is extended by this much, when less than half of it is left.
inline constexpr int64_t lease_ms = 1000;

// How far ahead of the clock a generator may go without sleeping.
inline constexpr int64_t free_lead_ms = 1000;

// How far ahead of the clock a generator can be in normal use. It may run free_lead_ms ahead, its
// lease may reach one and a half lease_ms beyond that, and a restart continues from the lease. Each
// of the two steps may be rounded up to a tick.
constexpr int64_t healthy_lead_ms(int64_t tick_ms) {
    return free_lead_ms + lease_ms * 3 / 2 + 2 * tick_ms;
}

class Ledger {
  public:
    // These five need no lock.

    // Changes whenever positions change their meaning or the lease is withdrawn. Whatever a
    // process has derived from the ledger holds only for the version that it saw.
    uint64_t version() const { return version_.load(); }

    uint64_t position() const { return position_.load(); }

    // Moves the position from `from`, which the caller has just read, up to `to`. On success the
    // positions between are the caller's alone.
    //
    // The first test of the version stops a caller whose view of the ledger is out of date. The
    // second catches a close() that ran between that test and the swap. The swap may then have been
    // overwritten or have skipped some positions. That is harmless, because the caller gets false
    // and issues nothing.
    bool advance(uint64_t version, uint64_t from, uint64_t to) {
        return version_.load() == version && position_.compare_exchange_strong(from, to) &&
               version_.load() == version;
    }

    // Ticks that start up to this time need no sleep, however far ahead of the clock they are.
    // That is why a generator does not wait for a clock that went back.
    UnixMs allowed_until() const { return allowed_until_.load(); }

    // Raises that time to `until`. `seen` is what the caller read before it slept: if the generator
    // has been reset since, the sleep was for a time that no longer matters, and nothing changes.
    void allow(UnixMs seen, UnixMs until) {
        for (UnixMs was = allowed_until(); was >= seen && was < until;)
            if (allowed_until_.compare_exchange_weak(was, until))
                return;
    }

    // The rest need the caller's lock.

    // The layout that was opened last, or null.
    const Layout *layout() const { return layout_.tick_ms != 0 ? &layout_ : nullptr; }

    // A time after that of every id issued so far.
    UnixMs horizon() const {
        const Mark next = next_mark();
        return next.counter > 0 ? next.time + 1 : next.time;
    }

    // A mark that is after every id issued so far, and not after any to come. When a tick is used
    // up, this is that tick with a counter past its last, not the start of the next tick: after a
    // change of layout, the next id may have an earlier time than that.
    Mark next_mark() const {
        const uint64_t next = position();
        if (!open_ || next == 0)
            return {floor_, 0};
        const uint64_t per_tick = layout_.size(Field::counter);
        const Mark after_last{layout_.timeline().start_of((next - 1) / per_tick),
                              (next - 1) % per_tick + 1};
        return std::max(Mark{floor_, 0}, after_last);
    }

    // Makes positions those of `layout`. A change of layout skips the rest of the current tick, so
    // that ids of the old and the new layout never carry the same time.
    void open_for(const Layout &layout) {
        if (open_ && layout_ == layout)
            return;
        close();
        layout_ = layout;
        const Timeline timeline = Grid::of(layout, UINT64_MAX).timeline;
        const uint64_t tick = timeline.first_tick_from(floor_);
        position_.store(tick * layout.size(Field::counter));
        if (starts_afresh_ && tick < timeline.ticks)
            allowed_until_.store(timeline.start_of(tick));
        open_ = true;
    }

    // Compares the sequence's value with the lease that this ledger last wrote. If they differ,
    // after a restart, a restore, setval() or nextval(), ids up to that value may have been issued,
    // so it becomes a floor for new ones. Our own lease has been overwritten, and no longer counts
    // as durable.
    void observe(UnixMs stored) {
        if (stored == written_)
            return;
        close();
        starts_afresh_ |= written_ == 0;
        floor_ = std::max(floor_, std::min(stored, last_generated_time));
        written_ = stored;
        durable_ = 0;
    }

    // Makes sure that no id before `floor` is issued any more. If true, the caller stores
    // written().
    bool raise_floor(UnixMs floor) {
        if (horizon() > floor && written_ >= floor)
            return false;
        close();
        // Others may have issued ids since the test, and the lease must stay above those.
        restart_at(std::max(floor, floor_));
        return true;
    }

    // Forgets the ids at or past `floor`. If there are any, it returns their horizon, and the
    // caller stores written().
    std::optional<UnixMs> lower_floor(UnixMs floor) {
        if (horizon() <= floor)
            return {};
        close();
        const UnixMs reached = floor_;
        restart_at(floor);
        return reached;
    }

    // Resets the ledger for reuse by another generator. The version is raised, not reset, so that a
    // process that still points here sees a change and attaches again.
    void clear() {
        close();
        restart_at(0);
        layout_ = no_layout;
    }

    // To issue a tick that starts after this time, the caller must first call extend_for().
    UnixMs renew_after() const { return written() - lease_ms / 2 - look_ahead(); }

    // Extends the lease if the tick that starts at `time` is near or past its end. If true, the
    // caller stores written(). A `time` past allowed_until() was chosen before an idgen_reset(). It
    // is ignored, since a lease for it would put the generator far ahead again.
    bool extend_for(UnixMs time) {
        if (time <= renew_after() || time > allowed_until())
            return false;
        written_ = std::max(written_, time + look_ahead()) + lease_ms;
        return true;
    }

    // The lease as last stored, and the last one known to survive a crash. Anyone with the right
    // can store any number, so it is brought into range here.
    UnixMs written() const { return std::clamp<UnixMs>(written_, 0, bits(48)); }
    UnixMs durable() const { return durable_; }
    void mark_durable() { durable_ = written(); }

  private:
    static_assert(std::atomic<uint64_t>::is_always_lock_free);
    static constexpr Layout no_layout{.tick_ms = 0};

    // How much further the lease reaches, so that it covers the next tick before that is needed. It
    // is at most lease_ms: a restart skips all that was leased, and a tick can last a minute.
    int64_t look_ahead() const { return std::min<int64_t>(layout_.tick_ms, lease_ms); }

    // Makes advance() fail in every process until that has taken the lock and read the new version,
    // and skips the rest of the current tick. The version changes first, so that no id can be
    // issued past the position that is read here.
    void close() {
        version_.fetch_add(1);
        const UnixMs reached = horizon();
        starts_afresh_ &= reached == floor_;
        floor_ = reached;
        open_ = false;
    }

    void restart_at(UnixMs floor) {
        floor_ = written_ = floor;
        durable_ = 0;
        allowed_until_.store(floor);
        starts_afresh_ = true;
    }

    std::atomic<uint64_t> position_{0};
    std::atomic<uint64_t> version_{0};
    std::atomic<UnixMs> allowed_until_{0};
    UnixMs floor_ = 0;
    UnixMs written_ = 0;
    UnixMs durable_ = 0;
    Layout layout_ = no_layout;
    bool open_ = false;

    // True from a restart, idgen_advance() or idgen_reset() until an id is issued. While it is,
    // open_for() sets allowed_until_ to the layout's first tick, so that the first caller does not
    // sleep. Opening alone does not clear it: a call may be refused because its layout's epoch is
    // years ahead, and unless the next layout replaced that time, it would not be throttled for
    // years.
    bool starts_afresh_ = false;
};

} // namespace idgen
