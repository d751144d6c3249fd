// The rows of the view idgen_status. Nothing here changes a generator, so it also works on a
// standby.
#include "generator/builtin.h"
#include "generator/defaults.h"
#include "generator/lease.h"
#include "generator/node.h"
#include "pg/clock.h"
#include "pg/datum.h"
#include "pg/function.h"
#include "pg/row.h"
#include "pg/snapshot.h"
#include "settled/holds.h"

extern "C" {
#include "utils/array.h"
}

namespace idgen {
namespace {

// How a generator is called, as far as that is known.
struct Usage {
    std::optional<Scheme> scheme;
    int64 given_node;
};

// Shared memory knows only the last call since the server started. A default says more.
Usage usage_of(Oid sequence, const Builtin *builtin, const LeaseView &view) {
    if (builtin)
        return {builtin->scheme, view.given_node};
    for (const SequenceCall &call : calls_in_defaults(sequence))
        if (call.layout)
            return {Scheme{*call.layout, snowflake_grid(*call.layout)},
                    call.node.value_or(view.given_node)};
    if (view.layout)
        return {Scheme{*view.layout, snowflake_grid(*view.layout)}, view.given_node};
    return {{}, view.given_node};
}

struct NodeCells {
    Cell node;    // NULL if its ids have none, or if idgen.node does not fit
    Cell derived; // NULL if it takes no node
};

NodeCells node_cells(const Usage &usage, bool is_builtin) {
    const Layout *layout = usage.scheme ? &usage.scheme->layout : nullptr;
    const bool refuses_setting = !is_builtin && usage.given_node < 0 && !node_fits(1);
    if (layout && !layout->has(Field::node) && !refuses_setting)
        return {};
    if (usage.given_node >= 0)
        return {Int64GetDatum(usage.given_node), BoolGetDatum(false)};
    return {layout && node_fits(layout->size(Field::node)) ? current_node(*layout) : Cell{},
            BoolGetDatum(node_is_derived())};
}

Cell time_cell(std::optional<UnixMs> time) {
    return time ? TimestampTzGetDatum(to_timestamp(*time)) : Cell{};
}

Cell interval_cell(int64 ms) {
    auto *interval = allocate<Interval>();
    *interval = {.time = ms * 1000};
    return IntervalPGetDatum(interval);
}

Holder holder_of(Oid sequence) {
    Snapshot snapshot = current_snapshot();
    return snapshot->takenDuringRecovery
               ? Holder{}
               : earliest_hold(sequence, snapshot).holder.value_or(Holder{});
}

} // namespace

// The sequences in this database that are known to be generators. Some may have been dropped.
IDGEN_FUNCTION(generators) {
    ArrayBuildState *found = initArrayResult(REGCLASSOID, CurrentMemoryContext, false);
    const auto add = [found](Oid sequence) {
        if (OidIsValid(sequence))
            accumArrayResult(found, sequence, false, REGCLASSOID, CurrentMemoryContext);
    };
    for (const Builtin *builtin : builtins)
        add(builtin->sequence_in(schema_of(fcinfo)));
    for (const Oid sequence : known_sequences())
        add(sequence);
    return makeArrayResult(found, CurrentMemoryContext);
}

// NULL if the relation is gone, can be no generator, or is not the role's to read.
IDGEN_FUNCTION(generator_row) {
    Relation sequence = PG_ARGISNULL(0) ? nullptr : open_if_readable(PG_GETARG_OID(0));
    if (!sequence)
        PG_RETURN_NULL();
    const Oid id = RelationGetRelid(sequence);
    const LeaseView view = view_lease(sequence);
    close_sequence(sequence);

    const Builtin *builtin = builtin_of(fcinfo, id);
    const Usage usage = usage_of(id, builtin, view);
    const std::optional<Scheme> &scheme = usage.scheme;
    const auto [node, derived] = node_cells(usage, builtin);
    const Holder holder = holder_of(id);
    return row_datum(
        fcinfo, {node, derived, view.stored > 1 ? time_cell(view.stored) : Cell{}, // it starts at 1
                 interval_cell(std::max<int64>(0, view.horizon - 1 - read_clock())),
                 scheme ? time_cell(scheme->grid.timeline.end()) : Cell{},
                 interval_cell(scheme ? scheme->layout.tick_ms : 1),
                 BoolGetDatum(scheme && node_leads(scheme->layout)),
                 holder.pid ? Int32GetDatum(holder.pid) : Cell{},
                 holder.xid ? TransactionIdGetDatum(holder.xid) : Cell{}, time_cell(holder.since)});
}

} // namespace idgen
