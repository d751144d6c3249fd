#include "core/gen/ledger.h"
#include "unit/reference.h"

#include <gtest/gtest.h>
#include <memory>
#include <random>
#include <thread>

namespace idgen {
namespace {

using reference::now;

constexpr Grid tsid_grid = Grid::of(tsid_layout, UINT64_MAX);

Layout small_layout(uint64_t counters, uint16_t tick_ms) {
    return Layout::of({{Field::time, bits(41)}, {Field::node, 3}, {Field::counter, counters}},
                      start_of_2020, tick_ms);
}

TEST(Claim, NewTickStartsInTheLowerHalf) {
    const uint64_t first = tsid_grid.timeline.tick_at(now) * 4096;
    EXPECT_EQ(plan_claim(tsid_grid, 0, now, 1, 0).first, first);
    EXPECT_EQ(plan_claim(tsid_grid, 0, now, 1, UINT64_MAX).first, first + 2047);
}

TEST(Claim, NothingWraps) {
    const Timeline &timeline = tsid_grid.timeline;
    EXPECT_EQ(plan_claim(tsid_grid, timeline.ticks * 4096 - 1, now, 1, 0).outcome, Claim::granted);
    EXPECT_EQ(plan_claim(tsid_grid, timeline.ticks * 4096, now, 1, 0).outcome, Claim::exhausted);
    EXPECT_EQ(plan_claim(tsid_grid, 0, timeline.end(), 1, 0).outcome, Claim::exhausted);
    EXPECT_EQ(plan_claim(tsid_grid, 0, timeline.epoch - 1, 1, 0).outcome, Claim::before_epoch);
}

TEST(Claim, AscendsAndTouchesAsFewTicksAsPossible) {
    std::mt19937_64 random{1};
    for (int round = 0; round < 200; round++) {
        const Grid grid = Grid::of(small_layout(1 + random() % 50, 1 + random() % 20), UINT64_MAX);
        uint64_t position = 0;
        UnixMs clock = now;
        for (int i = 0; i < 200; i++) {
            clock += static_cast<int64_t>(random() % 101) - 45;
            const uint64_t count = 1 + random() % (3 * grid.per_tick);
            const Claim claim = plan_claim(grid, position, clock, count, random());
            ASSERT_GE(claim.first, position);
            ASSERT_GE(claim.first / grid.per_tick, grid.timeline.tick_at(clock));
            ASSERT_EQ(claim.end - claim.first, count);
            ASSERT_EQ(claim.last_tick - claim.first / grid.per_tick, (count - 1) / grid.per_tick);
            position = claim.end;
        }
    }
}

// The steps of the server's generator, with crashes, changes of layout and outside writes between.
TEST(Ledger, OrderSurvivesAnyMishap) {
    std::mt19937_64 random{2};
    auto ledger = std::make_unique<Ledger>();
    Layout layout = small_layout(4, 1);
    UnixMs stored = 1;
    UnixMs clock = now;
    std::pair<UnixMs, uint64_t> last{0, 0};

    for (int i = 0; i < 200000; i++) {
        clock += static_cast<int64_t>(random() % 7) - 3;
        const uint64_t mishap = random() % 400;
        if (mishap == 0)
            ledger = std::make_unique<Ledger>();
        else if (mishap == 1)
            ledger->clear();
        else if (mishap == 5)
            stored += static_cast<int64_t>(random() % 5000);
        else if (mishap == 2)
            layout = small_layout(1 + random() % 9, 1 + random() % 30);
        else if (mishap == 3)
            stored = 1;
        else if (mishap == 4)
            clock += static_cast<int64_t>(random() % 20000) - 5000;

        ledger->observe(stored);
        ledger->open_for(layout);
        const Grid grid = Grid::of(layout, UINT64_MAX);
        const Claim claim = plan_claim(grid, ledger->position(), clock, 1, random());
        const UnixMs time = grid.timeline.start_of(claim.last_tick);
        ledger->allow(ledger->allowed_until(), time);
        if (ledger->extend_for(time))
            stored = ledger->written();
        ASSERT_TRUE(ledger->advance(ledger->version(), ledger->position(), claim.end));

        const std::pair id{time, claim.first % grid.per_tick};
        ASSERT_GT(id, last);
        ASSERT_LT(time, stored);
        last = id;
    }
}

TEST(Ledger, OnlyItsFirstFloorAndAMoveAreFree) {
    const Layout minutes = small_layout(4, 60000);
    const UnixMs minute = minutes.timeline().start_of(minutes.timeline().tick_at(now));
    Ledger ledger;
    ledger.observe(minute + 1);
    ledger.open_for(minutes);
    EXPECT_EQ(ledger.allowed_until(), minute + 60000);
    ASSERT_TRUE(ledger.advance(ledger.version(), ledger.position(), ledger.position() + 1));

    ledger.observe(minute + 3600000);
    ledger.open_for(tsid_layout);
    EXPECT_EQ(ledger.allowed_until(), minute + 60000);

    ASSERT_TRUE(ledger.raise_floor(minute + 7200000));
    ledger.open_for(tsid_layout);
    EXPECT_EQ(ledger.allowed_until(), minute + 7200000);
}

TEST(Ledger, LayoutThatIssuedNothingLeavesNoTrace) {
    Layout future = small_layout(4, 1);
    future.epoch = now + 3600000;
    const Layout ended = Layout::of({{Field::time, 4}}, start_of_2020, 1);
    const Layout seconds = small_layout(4, 1000);
    const UnixMs second = seconds.timeline().start_of(seconds.timeline().tick_at(now));
    for (const Layout &unused : {future, ended, small_layout(4, 60000)}) {
        Ledger ledger;
        ledger.observe(second + 1);
        ledger.open_for(unused);
        ledger.open_for(seconds);
        EXPECT_EQ(ledger.allowed_until(), second + 1000);
    }
}

TEST(Ledger, PlanFromBeforeAResetDoesNotUndoIt) {
    const UnixMs far = now + 3600000;
    Ledger ledger;
    ASSERT_TRUE(ledger.raise_floor(far));
    const UnixMs seen = ledger.allowed_until();
    ASSERT_TRUE(ledger.lower_floor(now));
    ledger.open_for(tsid_layout);
    ledger.allow(seen, far + 1);
    EXPECT_FALSE(ledger.extend_for(far + 1));
    EXPECT_EQ(ledger.allowed_until(), now);
    EXPECT_EQ(ledger.written(), now);
}

TEST(Ledger, StaleVersionIssuesNothing) {
    Ledger ledger;
    ledger.open_for(tsid_layout);
    const uint64_t version = ledger.version();
    ASSERT_TRUE(ledger.raise_floor(now));
    EXPECT_FALSE(ledger.advance(version, ledger.position(), ledger.position() + 1));
}

TEST(Ledger, ThreadsNeverShareAPosition) {
    Ledger ledger;
    ledger.open_for(tsid_layout);
    const auto take = [&ledger] {
        for (int taken = 0; taken < 500000;) {
            const uint64_t position = ledger.position();
            taken += int{ledger.advance(ledger.version(), position, position + 1)};
        }
    };
    std::thread other(take);
    take();
    other.join();
    EXPECT_EQ(ledger.position(), 1000000);
}

} // namespace
} // namespace idgen
