// Decides which ids come next. A generator's whole state is one number, its position:
// tick * per_tick + counter of the first id that has not been issued.
#pragma once

#include <compare>

#include "core/format/layout.h"

#include <algorithm>

namespace idgen {

// No generator goes past 1 January 9999, since many drivers cannot read a later year.
inline constexpr UnixMs last_generated_time = 253'370'764'800'000;

// A number below `choices`, from 64 random bits.
constexpr uint64_t scale_random(uint64_t random, uint64_t choices) {
    return static_cast<uint64_t>(Uint128{random} * choices >> 64);
}

// A position in a form that does not depend on the layout, so that those of different layouts can
// be compared: the time at which its tick starts, and a counter.
struct Mark {
    UnixMs time;
    uint64_t counter;

    auto operator<=>(const Mark &) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

inline constexpr Mark lowest_mark{-(int64_t{1} << 54), 0};

// The positions of one layout.
struct Grid {
    Timeline timeline; // the ticks that may be issued
    uint64_t per_tick;
    bool random_start; // whether a tick opened by the clock starts at a random counter
    bool gapless;      // whether one tick's ids run straight on into the next's

    // The first `ticks` ticks of the layout, or as many as leave every position below 2^64.
    static constexpr Grid of(const Layout &layout, uint64_t ticks, bool random_start = true) {
        const uint64_t per_tick = layout.size(Field::counter);
        Timeline timeline = layout.timeline();
        timeline.ticks =
            std::min({ticks, timeline.tick_at(last_generated_time), UINT64_MAX / per_tick});
        return {timeline, per_tick, random_start, layout.stride(Field::time) == per_tick};
    }

    constexpr Mark mark_of(uint64_t position) const {
        return {timeline.start_of(position / per_tick), position % per_tick};
    }

    // The first position that is not before the mark, or else the last one.
    constexpr uint64_t position_of(const Mark &mark) const {
        const uint64_t tick = timeline.first_tick_from(mark.time);
        const uint64_t counter = timeline.start_of(tick) == mark.time ? mark.counter : 0;
        return static_cast<uint64_t>(std::min<Uint128>(
            Uint128{tick} * per_tick + std::min(counter, per_tick), timeline.ticks * per_tick - 1));
    }

    // The most ids that one claim may take: a second's worth, or one tick's if that is more.
    constexpr uint64_t claim_limit() const {
        const Uint128 ids = Uint128{per_tick} *
                            static_cast<uint64_t>(std::max<int64_t>(1, 1000 / timeline.tick_ms));
        return static_cast<uint64_t>(std::min<Uint128>(ids, INT64_MAX));
    }
};

struct Claim {
    enum Outcome { granted, before_epoch, exhausted };

    Outcome outcome;
    uint64_t first = 0; // the positions first ... end - 1
    uint64_t end = 0;
    uint64_t last_tick = 0; // that of the last of them
};

// Chooses `count` positions, from 1 to claim_limit(), at or above `position` and not before the
// clock's tick. They touch as few ticks as so many can, unless the grid is gapless anyway.
constexpr Claim plan_claim(const Grid &grid, uint64_t position, UnixMs now, uint64_t count,
                           uint64_t random) {
    const Timeline &timeline = grid.timeline;
    if (now < timeline.epoch && position == 0)
        return {Claim::before_epoch};

    const uint64_t open_tick = position / grid.per_tick;
    uint64_t tick = std::max(open_tick, timeline.tick_at(now));
    uint64_t counter = tick == open_tick ? position % grid.per_tick : 0;

    // The highest first counter that does not make the claim touch one tick more.
    const uint64_t slack = grid.per_tick - 1 - (count - 1) % grid.per_tick;
    if (tick > open_tick && grid.random_start) {
        const uint64_t choices = std::min(slack + 1, (grid.per_tick + 1) / 2);
        counter = scale_random(random, choices);
    } else if (counter > slack && !grid.gapless) {
        tick++;
        counter = 0;
    }

    const Uint128 end = Uint128{tick} * grid.per_tick + counter + count;
    if (end > Uint128{timeline.ticks} * grid.per_tick)
        return {Claim::exhausted};

    return {Claim::granted, static_cast<uint64_t>(end - count), static_cast<uint64_t>(end),
            static_cast<uint64_t>(end - 1) / grid.per_tick};
}

} // namespace idgen
