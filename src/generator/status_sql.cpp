// The rows of the view idgen_status.
#include "generator/status.h"

#include "generator/node.h"
#include "pg/clock.h"
#include "pg/datum.h"
#include "pg/function.h"
#include "pg/row.h"

extern "C" {
#include "utils/array.h"
}

namespace idgen {
namespace {

Cell time_cell(std::optional<UnixMs> time) {
    return time ? TimestampTzGetDatum(to_timestamp(*time)) : Cell{};
}

Cell interval_cell(int64 ms) {
    auto *interval = allocate<Interval>();
    *interval = {.time = ms * 1000};
    return IntervalPGetDatum(interval);
}

Datum status_row(FunctionCallInfo fcinfo) {
    const std::optional<Status> status =
        PG_ARGISNULL(0) ? std::nullopt : generator_status(fcinfo, PG_GETARG_OID(0));
    if (!status)
        PG_RETURN_NULL();
    const std::optional<Layout> &layout = status->layout;
    const Holder holder = status->holder.value_or(Holder{});
    return row_datum(fcinfo, {status->node, status->node_derived, time_cell(status->lease),
                              interval_cell(status->lead_ms), time_cell(status->end),
                              interval_cell(layout ? layout->tick_ms : 1),
                              BoolGetDatum(layout && node_leads(*layout)),
                              holder.pid ? Int32GetDatum(holder.pid) : Cell{},
                              holder.xid ? TransactionIdGetDatum(holder.xid) : Cell{},
                              time_cell(holder.since)});
}

} // namespace

IDGEN_FUNCTION(generators) {
    ArrayBuildState *found = initArrayResult(REGCLASSOID, CurrentMemoryContext, false);
    for (const Oid sequence : known_generators(fcinfo))
        accumArrayResult(found, ObjectIdGetDatum(sequence), false, REGCLASSOID,
                         CurrentMemoryContext);
    return makeArrayResult(found, CurrentMemoryContext);
}

IDGEN_EXPORT(generator_row, status_row)

// As 1.0.0 declares it, with the first five columns and an argument that is no longer needed.
IDGEN_EXPORT(generator_status, status_row)

} // namespace idgen
