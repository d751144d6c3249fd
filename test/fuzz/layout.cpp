// The binary form is the text, so this covers both. Any layout that is read is also used.
#include "core/format/layout_spec.h"
#include "core/gen/snowflake.h"
#include "fuzz/round_trip.h"

#include <sstream>

using namespace idgen;

// Stands in for the server's parser of times.
static std::optional<UnixMs> read_time(std::string_view text) {
    return text.size() == 2 ? std::optional<UnixMs>{(text[0] - 64) * (int64_t{1} << (text[1] & 47))}
                            : std::nullopt;
}

FUZZ(input) {
    Layout layout;
    if (refused(layout_spec::parse(input, layout, read_time), input))
        return;

    std::ostringstream text;
    layout_spec::print(layout, "epoch", [&text](auto piece) { text << piece; });
    Layout again;
    require(
        !layout_spec::parse(text.str(), again, [&](auto) { return std::optional{layout.epoch}; }));
    require(again == layout);

    const uint64_t last_tick = layout.size(Field::time) - 1;
    const uint64_t last = layout.greatest_id(last_tick);
    require(layout.contains(last) && layout.get(last, Field::time) == last_tick);

    if (why_not_ascending(layout))
        return;
    const Grid grid = snowflake_grid(layout);
    const Claim claim = plan_claim(grid, 0, start_of_2020, grid.claim_limit(), UINT64_MAX);
    require(claim.outcome != Claim::granted ||
            (claim.first < claim.end && claim.last_tick <= last_tick));
}
