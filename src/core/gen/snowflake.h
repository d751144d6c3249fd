// Turns a generator's positions into bigint ids of any layout.
#pragma once

#include "core/gen/claim.h"

namespace idgen {

// Why the layout's ids would not ascend as bigints, or null if they would.
constexpr const char *why_not_ascending(const Layout &layout) {
    using enum Field;
    if (layout.precedes(counter, time) || layout.precedes(random, time) ||
        layout.precedes(random, counter))
        return "The time must come before the counter, and both before the random field.";
    if (layout.precedes(node, time) && !layout.is_signed && layout.capacity() > bits(63) &&
        bits(63) % layout.stride(node) != 0)
        return "One node's ids would turn negative on the way. Add \"signed\" to the layout.";
    return nullptr;
}

// The positions of a layout that ascends. They end before an id would turn negative.
constexpr Grid snowflake_grid(const Layout &layout) {
    const bool turns = !layout.is_signed && layout.order[0] == Field::time;
    return Grid::of(layout, turns ? bits(63) / layout.stride(Field::time) : UINT64_MAX);
}

// The least and the greatest id that can be generated in a span of time, if the time comes first.
constexpr std::array<uint64_t, 2> ids_between(const Layout &layout, UnixMs since, UnixMs until) {
    const Timeline timeline = snowflake_grid(layout).timeline;
    const auto tick = [&](UnixMs time) {
        return std::min(timeline.tick_at(time), timeline.ticks - 1);
    };
    return {layout.compose(tick(since), 0, 0), layout.greatest_id(tick(until))};
}

// Layout::compose() with the strides worked out once.
class Composer {
  public:
    constexpr explicit Composer(const Layout &layout)
        : origin_(layout.origin()), time_(layout.stride(Field::time)),
          node_(layout.stride(Field::node)), counter_(layout.stride(Field::counter)),
          random_(layout.stride(Field::random)), randoms_(layout.size(Field::random)) {}

    // random_word() is called only if the layout has a random field.
    constexpr uint64_t id(uint64_t tick, uint64_t node, uint64_t counter, auto random_word) const {
        const uint64_t id = origin_ + tick * time_ + node * node_ + counter * counter_;
        return randoms_ == 1 ? id : id + scale_random(random_word(), randoms_) * random_;
    }

    // How many of the positions from `first` to before `end` have consecutive ids.
    constexpr uint64_t run_length(const Grid &grid, uint64_t first, uint64_t end) const {
        if (counter_ != 1)
            return 1;
        return grid.gapless ? end - first
                            : std::min(end - first, grid.per_tick - first % grid.per_tick);
    }

  private:
    uint64_t origin_, time_, node_, counter_, random_;
    uint64_t randoms_;
};

} // namespace idgen
