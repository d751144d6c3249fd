// The rows of the view idgen_status.
#include "core/format/layout_presets.h"
#include "core/gen/snowflake.h"
#include "pg/generator_registry.h"
#include "pg/layout_datum.h"
#include "pg/lease.h"
#include "pg/node.h"
#include "pg/planner.h"

#include <optional>

extern "C" {
#include "access/htup_details.h"
#include "access/relation.h"
#include "funcapi.h"
#include "utils/acl.h"
#include "utils/array.h"
}

namespace idgen {
namespace {

struct Status {
    std::optional<Layout> layout;
    int64 given_node = -1;
    UnixMs lease = 0;
    UnixMs horizon = 0;
};

// Changes nothing, so it also works on a standby.
Status read_status(Relation sequence) {
    Status status;
    const LeasePage page(sequence);
    const UnixMs stored = std::clamp<UnixMs>(page.stored(), 0, bits(48));
    status.lease = status.horizon = stored;
    lock_slots();
    if (const Slot *slot = find_slot(RelationGetRelid(sequence))) {
        const Ledger &ledger = slot->ledger;
        status.horizon = std::max(ledger.horizon(), ledger.written() == stored ? 0 : stored);
        status.given_node = slot->given_node;
        if (ledger.layout())
            status.layout = *ledger.layout();
    }
    unlock_slots();
    page.release();
    return status;
}

// The call of snowflake_generate in an expression, under any casts and functions of it, or null.
const FuncExpr *generator_call(Node *node, Oid schema) {
    while (node) {
        if (IsA(node, RelabelType)) {
            node = as<Node>(as<RelabelType>(node)->arg);
        } else if (IsA(node, CoerceViaIO)) {
            node = as<Node>(as<CoerceViaIO>(node)->arg);
        } else if (IsA(node, CoerceToDomain)) {
            node = as<Node>(as<CoerceToDomain>(node)->arg);
        } else if (IsA(node, FuncExpr)) {
            const auto *call = as<FuncExpr>(node);
            if (get_func_namespace(call->funcid) == schema &&
                strcmp(get_func_name(call->funcid), "snowflake_generate") == 0)
                return call;
            node = call->args ? as<Node>(operand(call->args, 0)) : nullptr;
        } else {
            break;
        }
    }
    return nullptr;
}

// Shared memory knows only the last call since the server started. A default says more, so take the
// layout and node from it if they are constants.
void read_default(Node *expression, Oid schema, Status &status) {
    const FuncExpr *call = generator_call(expression, schema);
    if (!call)
        return;
    Status found = status;
    found.layout = twitter_layout;
    found.given_node = -1;
    for (int i = 0; i < list_length(call->args); i++) {
        Expr *argument = operand(call->args, i);
        if (IsA(argument, NamedArgExpr))
            argument = as<NamedArgExpr>(argument)->arg;
        const auto *value = as<Const>(strip_implicit_coercions(as<Node>(argument)));
        if (!IsA(value, Const) || value->constisnull)
            return;
        if (value->constlen == sizeof(Layout))
            found.layout = *pointer_of<Layout>(value->constvalue);
        else if (value->consttype == INT4OID || value->consttype == INT8OID)
            found.given_node = DatumGetInt64(value->constvalue);
    }
    status = found;
}

} // namespace

// The sequences in this database that are known to be generators. Some may have been dropped.
IDGEN_FUNCTION(generators) {
    ArrayBuildState *found = initArrayResult(REGCLASSOID, CurrentMemoryContext, false);
    const auto add = [found](Oid sequence) {
        accumArrayResult(found, ObjectIdGetDatum(sequence), false, REGCLASSOID,
                         CurrentMemoryContext);
    };
    for (const Generator *generator : own_generators())
        add(generator->find_sequence(fcinfo));
    lock_slots();
    for (const Slot &slot : all_slots())
        if (slot.database == MyDatabaseId)
            add(slot.sequence);
    unlock_slots();
    return makeArrayResult(found, CurrentMemoryContext);
}

// The arguments are the sequence, and a default that uses it or NULL.
IDGEN_FUNCTION(generator_status) {
    enum Column { node, node_derived, lease, ahead, runs_out, columns };
    TupleDesc description = nullptr;
    get_call_result_type(fcinfo, nullptr, &description);
    if (PG_ARGISNULL(0))
        PG_RETURN_NULL();

    Relation sequence = open_sequence(PG_GETARG_OID(0), AccessShareLock);
    if (pg_class_aclcheck(RelationGetRelid(sequence), GetUserId(), ACL_SELECT) != ACLCHECK_OK)
        check_usage_right(sequence);
    if (sequence->rd_rel->relpersistence != RELPERSISTENCE_PERMANENT)
        check_can_hold_lease(sequence);
    Status status = read_status(sequence);
    const Generator *own = own_generator(fcinfo, RelationGetRelid(sequence));
    relation_close(sequence, AccessShareLock);
    if (own)
        status.layout = own->scheme().layout;
    else if (!PG_ARGISNULL(1))
        read_default(static_cast<Node *>(stringToNode(text_to_cstring(PG_GETARG_TEXT_PP(1)))),
                     get_func_namespace(fcinfo->flinfo->fn_oid), status);

    std::array<Datum, columns> values{};
    std::array<bool, columns> nulls;
    nulls.fill(true);
    const auto set = [&](Column column, Datum value) {
        values[column] = value;
        nulls[column] = false;
    };

    const std::optional<Layout> &layout = status.layout;
    const bool refuses_node = !own && status.given_node < 0 && !node_fits(1);
    if (!layout || layout->has(Field::node) || refuses_node) {
        set(node_derived, BoolGetDatum(status.given_node < 0 && node_is_derived()));
        if (status.given_node >= 0)
            set(node, Int32GetDatum(static_cast<int32>(status.given_node)));
        else if (layout && node_fits(layout->size(Field::node)))
            set(node, Int32GetDatum(static_cast<int32>(current_node(layout->size(Field::node)))));
    }
    // A new sequence holds 1.
    if (status.lease > 1)
        set(lease, TimestampTzGetDatum(to_timestamp(status.lease)));
    auto *lead = allocate<Interval>();
    *lead = {.time = std::max<int64>(0, status.horizon - 1 - read_clock()) * 1000};
    set(ahead, IntervalPGetDatum(lead));
    if (layout) {
        const Grid grid = own ? own->scheme().grid : snowflake_grid(*layout);
        set(runs_out, TimestampTzGetDatum(to_timestamp(grid.timeline.end())));
    }

    return HeapTupleGetDatum(
        heap_form_tuple(BlessTupleDesc(description), values.data(), nulls.data()));
}

} // namespace idgen
