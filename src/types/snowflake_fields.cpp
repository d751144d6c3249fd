// Taking bigint ids apart and putting them together.
#include "core/format/layout_presets.h"
#include "core/gen/snowflake.h"
#include "pg/clock.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/layout_datum.h"
#include "pg/restore.h"
#include "types/time.h"

namespace idgen {
namespace {

[[noreturn]] void refuse_layout(const Layout &layout, const char *problem, const char *rule) {
    ereport(ERROR,
            (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
             errmsg("layout \"%s\" %s", layout_text(layout), problem), errdetail("%s", rule)));
}

// A generator elsewhere may have let its time run into the bits above it.
const char *hint_to_widen(Layout layout, uint64_t id) {
    const uint64_t stride = layout.stride(Field::time);
    if (layout.order[0] != Field::time || layout.is_signed || stride < 2 ||
        !std::has_single_bit(stride))
        return nullptr;
    layout.sizes[static_cast<size_t>(Field::time)] = std::bit_ceil(id / stride + 1);
    return psprintf("If its generator overflowed, widen the time field: '%s'.",
                    layout_spec_text(layout));
}

[[noreturn]] void refuse_id(const Layout &layout, uint64_t id) {
    const char *hint = hint_to_widen(layout, id);
    ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
                    errmsg("id " INT64_FORMAT " is out of range for layout \"%s\"",
                           static_cast<int64>(id), layout_text(layout)),
                    errdetail("Its first id is " INT64_FORMAT " and its last is " INT64_FORMAT ".",
                              static_cast<int64>(layout.origin()),
                              static_cast<int64>(layout.greatest_id(layout.size(Field::time) - 1))),
                    hint ? errhint("%s", hint) : 0));
}

// For the arguments (id, layout). Sets the call's result to NULL for a counted id.
uint64_t field_of(FunctionCallInfo fcinfo, Field field) {
    const Layout &layout = layout_argument(fcinfo, 1);
    const uint64_t id = PG_GETARG_DATUM(0);
    if (is_counted(id, layout)) [[unlikely]]
        PG_RETURN_NULL();
    if (!layout.contains(id)) [[unlikely]]
        refuse_id(layout, id);
    return layout.get(id, field);
}

// A 10-bit node read as two 5-bit numbers.
uint64_t split_node(FunctionCallInfo fcinfo) {
    const Layout &layout = layout_argument(fcinfo, 1);
    if (layout.size(Field::node) != bits(10))
        refuse_layout(layout, "has no datacenter and worker",
                      "They are the halves of a 10-bit node.");
    return field_of(fcinfo, Field::node);
}

uint64_t tick_argument(FunctionCallInfo fcinfo, const Layout &layout) {
    const Timeline timeline = layout.timeline();
    const TimestampTz time = PG_GETARG_TIMESTAMPTZ(0);
    if (!timeline.contains(to_unix_ms(time))) [[unlikely]]
        raise_time_out_of_range(timeline, time, psprintf("layout \"%s\"", layout_text(layout)));
    return timeline.tick_at(to_unix_ms(time));
}

const Layout &time_ordered_layout(FunctionCallInfo fcinfo) {
    const Layout &layout = layout_argument(fcinfo, 1);
    if (layout.order[0] != Field::time)
        refuse_layout(layout, "has no bounds for a time",
                      "The ids of a tick are one range only if the time is the first field.");
    return layout;
}

// snowflake_min() and snowflake_max(), for the arguments (time, layout). A time outside the
// layout's range gives a number at or beyond that end of its ids. For a preset, the range ends
// where its ids would turn negative.
template <bool Greatest> Datum bound(FunctionCallInfo fcinfo) {
    const Layout &layout = time_ordered_layout(fcinfo);
    const Timeline timeline =
        find_preset(layout) ? snowflake_grid(layout).timeline : layout.timeline();
    const UnixMs time = to_unix_ms(PG_GETARG_TIMESTAMPTZ(0));
    if (time < timeline.epoch)
        return Greatest && !layout.is_signed ? Int64GetDatum(-1) : layout.origin();
    if (time >= timeline.end())
        PG_RETURN_INT64(PG_INT64_MAX);
    const uint64_t tick = timeline.tick_at(time);
    return Greatest ? layout.greatest_id(tick) : layout.compose(tick, 0, 0);
}

// As key_time_bound, for a layout in a third argument whose ids ascend with their time.
template <bool Greatest> Datum time_bound(FunctionCallInfo fcinfo) {
    const Layout &layout = layout_argument(fcinfo, 2);
    const TickRange range(snowflake_grid(layout).timeline, PG_GETARG_TIMESTAMPTZ(0),
                          PG_GETARG_INT32(1));
    if (range.is_empty())
        PG_RETURN_NULL();
    if (Greatest)
        return layout.greatest_id(range.end - 1);
    const uint64_t id = layout.compose(range.first, 0, 0);
    return is_counted(id, layout) ? counted_ids : id;
}

} // namespace

IDGEN_FUNCTION(snowflake_timestamp_v3) {
    const uint64_t tick = field_of(fcinfo, Field::time);
    PG_RETURN_TIMESTAMPTZ(to_timestamp(layout_argument(fcinfo, 1).timeline().start_of(tick)));
}

// The default value of the layout argument of snowflake_min() and snowflake_max(). It raises an
// error, because a bound in a guessed layout would silently select the wrong rows. A restore gets
// 'twitter', so that stored definitions that omit the layout still load.
IDGEN_FUNCTION(missing_layout) {
    if (!is_restoring())
        ereport(
            ERROR,
            (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
             errmsg("a bound for Snowflake ids needs their layout"),
             errhint("Pass the column's layout, as in snowflake_min(at, 'twitter'). That is the "
                     "one of snowflake_generate() with no layout.")));
    return layout_datum(twitter_layout);
}

IDGEN_FUNCTION(snowflake_node_v3) {
    const auto node = static_cast<int32>(field_of(fcinfo, Field::node));
    if (!layout_argument(fcinfo, 1).has(Field::node))
        PG_RETURN_NULL();
    PG_RETURN_INT32(node);
}

IDGEN_FUNCTION(snowflake_counter_v3) { return field_of(fcinfo, Field::counter); }

IDGEN_FUNCTION(snowflake_datacenter_v3) {
    PG_RETURN_INT32(static_cast<int32>(split_node(fcinfo) / 32));
}

IDGEN_FUNCTION(snowflake_worker_v3) {
    PG_RETURN_INT32(static_cast<int32>(split_node(fcinfo) % 32));
}

IDGEN_EXPORT(snowflake_min, bound<false>)
IDGEN_EXPORT(snowflake_max, bound<true>)
IDGEN_EXPORT(snowflake_time_low, time_bound<false>)
IDGEN_EXPORT(snowflake_time_high, time_bound<true>)

// Not strict: snowflake_node() returns NULL for a layout with no node, and passing that back in
// must give the id.
IDGEN_FUNCTION(snowflake_make) {
    if (PG_ARGISNULL(0) || PG_ARGISNULL(2) || PG_ARGISNULL(3))
        PG_RETURN_NULL();
    const Layout &layout = layout_argument(fcinfo, 3);
    if (PG_ARGISNULL(1) && layout.has(Field::node))
        PG_RETURN_NULL();
    const uint64_t tick = tick_argument(fcinfo, layout);
    const uint64_t node =
        PG_ARGISNULL(1) ? 0 : check_below("node", PG_GETARG_INT64(1), layout.size(Field::node));
    return layout.compose(tick, node,
                          check_below("counter", PG_GETARG_INT64(2), layout.size(Field::counter)));
}

} // namespace idgen
