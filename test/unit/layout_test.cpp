#include "core/format/layout_spec.h"
#include "core/gen/snowflake.h"

#include <gtest/gtest.h>
#include <random>
#include <sstream>

namespace idgen {
namespace {

Layout random_layout(std::mt19937_64 &random) {
    std::array<Layout::Part, field_count> parts{
        {{Field::time, 2 + random() % bits(41)},
         {Field::node, 1 + random() % 3 * (random() % 99)},
         {Field::counter, 1 + random() % 3 * (random() % 99)},
         {Field::random, 1 + random() % 2 * (random() % 99)}}};
    std::shuffle(parts.begin(), parts.end(), random);
    return Layout::of(parts, static_cast<UnixMs>(random() % bits(41)), 1 + random() % 100,
                      random() % 2 == 0);
}

TEST(Layout, PresetsAreValidAndAscend) {
    for (const Preset &preset : presets) {
        EXPECT_FALSE(check_layout(preset.layout)) << preset.name;
        EXPECT_EQ(why_not_ascending(preset.layout), nullptr) << preset.name;
        EXPECT_EQ(find_preset(preset.layout), &preset);
    }
}

TEST(Layout, TextReadsBack) {
    std::mt19937_64 random{3};
    for (int i = 0; i < 5000; i++) {
        const Layout layout = random_layout(random);
        std::ostringstream text;
        layout_spec::print(layout, std::to_string(layout.epoch) + " ms",
                           [&text](auto piece) { text << piece; });
        Layout read;
        ASSERT_FALSE(layout_spec::parse(text.str(), read, [](auto) {
            return std::optional<UnixMs>{};
        })) << text.str();
        ASSERT_EQ(read, layout);
    }
}

TEST(Layout, IdsAreMixedRadixNumbers) {
    std::mt19937_64 random{4};
    for (int i = 0; i < 20000; i++) {
        const Layout layout = random_layout(random);
        std::array<uint64_t, field_count> values{};
        uint64_t id = 0;
        for (const Field field : layout.order)
            id = id * layout.size(field) +
                 (values[static_cast<size_t>(field)] = random() % layout.size(field));
        id -= layout.is_signed ? bits(63) : 0;
        ASSERT_EQ(layout.compose(values[0], values[1], values[2], values[3]), id);
        for (const Field field : layout.order)
            ASSERT_EQ(layout.get(id, field), values[static_cast<size_t>(field)]);
    }
}

TEST(Snowflake, AcceptedLayoutsAscendAsBigintsToTheEnd) {
    std::mt19937_64 random{5};
    for (int i = 0; i < 50000; i++) {
        const Layout layout = i < 10 ? presets[i].layout : random_layout(random);
        if (why_not_ascending(layout))
            continue;
        const Grid grid = snowflake_grid(layout);
        const Composer composer(layout);
        const uint64_t node = random() % layout.size(Field::node);
        const auto id = [&](uint64_t position) {
            return static_cast<int64_t>(composer.id(position / grid.per_tick, node,
                                                    position % grid.per_tick, std::ref(random)));
        };
        const uint64_t end = grid.timeline.ticks * grid.per_tick;
        const uint64_t at = random() % (end - 1);
        ASSERT_LT(id(0), id(end - 1));
        ASSERT_LT(id(at), id(at + 1));
        if (const uint64_t run = composer.run_length(grid, at, end); run > 1) {
            ASSERT_EQ(static_cast<uint64_t>(id(at + run - 1)) - static_cast<uint64_t>(id(at)),
                      run - 1);
        }
    }
}

} // namespace
} // namespace idgen
