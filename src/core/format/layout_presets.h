// The layouts that have a name.
#pragma once

#include "core/format/layout.h"
#include "core/text.h"

namespace idgen {

inline constexpr Layout twitter_layout = Layout::of(
    {{Field::time, bits(41)}, {Field::node, bits(10)}, {Field::counter, bits(12)}}, 1288834974657);

struct Preset {
    std::string_view name;
    Layout layout;
};

inline constexpr auto presets = [] {
    using enum Field;
    return std::to_array<Preset>({
        {"twitter", twitter_layout},
        {"discord",
         Layout::of({{time, bits(42)}, {node, bits(10)}, {counter, bits(12)}}, 1420070400000)},
        {"instagram",
         Layout::of({{time, bits(41)}, {node, bits(13)}, {counter, bits(10)}}, 1314220021721)},
        {"sonyflake",
         Layout::of({{time, bits(39)}, {counter, bits(8)}, {node, bits(16)}}, 1409529600000, 10)},
        {"mastodon", Layout::of({{time, bits(48)}, {counter, bits(16)}}, 0)},
        {"pgedge",
         Layout::of({{time, bits(41)}, {node, bits(10)}, {counter, bits(12)}}, 1672531200000)},
        {"tsid", tsid_layout},
        {"js53",
         Layout::of({{time, bits(41)}, {node, bits(5)}, {counter, bits(7)}}, start_of_2020)},
        {"seconds2000",
         Layout::of({{time, bits(36)}, {node, bits(8)}, {counter, bits(20)}}, 946684800000, 1000)},
        {"decimal", Layout::of({{time, UINT64_MAX / 10'000'000}, {node, 10}, {counter, 1'000'000}},
                               start_of_2020, 1, true)},
        {"clickhouse", Layout::of({{time, bits(41)}, {node, bits(10)}, {counter, bits(12)}}, 0)},
    });
}();

constexpr const Preset *find_preset(std::string_view name) {
    for (const Preset &preset : presets)
        if (equal_ignoring_case(name, preset.name))
            return &preset;
    return nullptr;
}

constexpr const Preset *find_preset(const Layout &layout) {
    for (const Preset &preset : presets)
        if (layout == preset.layout)
            return &preset;
    return nullptr;
}

// Whether an id came from a sequence, and so has no fields. In a preset those are the small ones,
// and the negative ones unless it is signed. A layout of the user's own may begin now, and so have
// small ids with a time.
constexpr bool is_counted(uint64_t id, const Layout &layout) {
    return (id < counted_ids || (id >= bits(63) && !layout.is_signed)) && find_preset(layout);
}

} // namespace idgen
