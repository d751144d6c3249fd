#include "generator/status.h"

#include "core/gen/snowflake.h"
#include "generator/defaults.h"
#include "generator/lease.h"
#include "generator/node.h"
#include "generator/registry.h"
#include "pg/catalog.h"
#include "pg/snapshot.h"
#include "pg/vector.h"

extern "C" {
#include "access/relation.h"
}

namespace idgen {
namespace {

void find_node(bool is_own, int64 given_node, Status &status) {
    const std::optional<Layout> &layout = status.layout;
    const bool refuses_node = !is_own && given_node < 0 && !node_fits(1);
    if (layout && !layout->has(Field::node) && !refuses_node)
        return;
    status.node_derived = given_node < 0 && node_is_derived();
    if (given_node >= 0)
        status.node = given_node;
    else if (layout && node_fits(layout->size(Field::node)))
        status.node = current_node(*layout);
}

} // namespace

std::span<const Oid> known_generators(FunctionCallInfo caller) {
    Vector<Oid> found;
    for (const Generator *generator : own_generators())
        if (const Oid sequence = generator->sequence_in(schema_of(caller)))
            found.add(sequence);
    lock_slots();
    for (const Oid sequence : used_sequences())
        found.add(sequence);
    unlock_slots();
    return found.items();
}

std::optional<Status> generator_status(FunctionCallInfo caller, Oid id) {
    Relation sequence = open_if_readable(id);
    if (!sequence)
        return {};
    const LeaseView view = view_lease(sequence);
    relation_close(sequence, AccessShareLock);

    Status status{.layout = view.layout,
                  .lead_ms = std::max<int64>(0, view.horizon - 1 - read_clock())};
    if (!current_snapshot()->takenDuringRecovery)
        status.holder = restraint_on(id, Sight(current_snapshot())).holder;
    // A new sequence holds 1.
    if (view.stored > 1)
        status.lease = view.stored;

    // Shared memory knows only the last call since the server started. A default says more.
    const Generator *own = own_generator(caller, id);
    int64 given_node = view.given_node;
    for (const Draw &draw : default_draws_from(id))
        if (draw.layout && !own) {
            status.layout = draw.layout;
            given_node = draw.node;
            break;
        }
    if (own)
        status.layout = own->scheme().layout;

    find_node(own, given_node, status);
    if (status.layout)
        status.end = (own ? own->scheme().grid : snowflake_grid(*status.layout)).timeline.end();
    return status;
}

std::optional<int64> sequence_value(Oid id) {
    Relation sequence = open_if_readable(id);
    if (!sequence)
        return {};
    const LeasePage page(sequence);
    const int64 value = page.stored();
    page.release();
    relation_close(sequence, AccessShareLock);
    return value;
}

} // namespace idgen
