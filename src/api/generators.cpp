// Looking at generators and moving them: idgen_status, idgen_advance and idgen_reset.
#include "pg/function.h"
#include "pg/generator_registry.h"
#include "pg/lease.h"
#include "pg/node.h"

extern "C" {
#include "access/htup_details.h"
#include "access/relation.h"
#include "catalog/pg_authid_d.h"
#include "funcapi.h"
#include "tcop/utility.h"
#include "utils/acl.h"
#include "utils/array.h"
}

namespace idgen {
namespace {

// Healthy generators are never further ahead than this: the free lead, or a lease after a restart.
constexpr int64 healthy_lead_ms = 2000;

const Generator *own_generator(FunctionCallInfo caller, Oid sequence) {
    for (const Generator *generator : own_generators())
        if (generator->find_sequence(caller) == sequence)
            return generator;
    return nullptr;
}

// Calls move(ledger) for the generator in the first argument, stores the lease if that returns
// true, and returns the ledger's horizon. Like setval(), this is not undone by a rollback.
UnixMs move_generator(FunctionCallInfo fcinfo, const char *command, auto move) {
    PreventCommandIfReadOnly(command);
    Relation sequence = open_sequence(PG_GETARG_OID(0), lease_lock);
    const Oid owner = own_generator(fcinfo, RelationGetRelid(sequence))
                          ? ROLE_PG_DATABASE_OWNER
                          : sequence->rd_rel->relowner;
    if (!has_privs_of_role(GetUserId(), owner))
        aclcheck_error(ACLCHECK_NOT_OWNER, OBJECT_SEQUENCE, RelationGetRelationName(sequence));
    check_can_hold_lease(sequence);

    const LeasePage page(sequence);
    Ledger &ledger = page.lock_slot().ledger;
    const bool moved = move(ledger);
    const UnixMs horizon = ledger.horizon();
    const UnixMs written = ledger.written();
    unlock_slots();
    if (moved)
        page.store(written);
    XLogFlush(page.release());
    relation_close(sequence, lease_lock);
    return horizon;
}

struct Status {
    Layout layout;
    bool layout_known = false;
    int32 given_node = -1;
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
        status.layout_known = ledger.layout() != nullptr;
        if (status.layout_known)
            status.layout = *ledger.layout();
    }
    unlock_slots();
    page.release();
    return status;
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

IDGEN_FUNCTION(generator_status) {
    enum Column { node, node_derived, lease, ahead, columns };
    TupleDesc description = nullptr;
    get_call_result_type(fcinfo, nullptr, &description);

    Relation sequence = open_sequence(PG_GETARG_OID(0), AccessShareLock);
    if (pg_class_aclcheck(RelationGetRelid(sequence), GetUserId(), ACL_SELECT) != ACLCHECK_OK)
        check_usage_right(sequence);
    if (sequence->rd_rel->relpersistence != RELPERSISTENCE_PERMANENT)
        check_can_hold_lease(sequence);
    const Status status = read_status(sequence);
    const Generator *own = own_generator(fcinfo, RelationGetRelid(sequence));
    relation_close(sequence, AccessShareLock);

    std::array<Datum, columns> values{};
    std::array<bool, columns> nulls;
    nulls.fill(true);
    const auto set = [&](Column column, Datum value) {
        values[column] = value;
        nulls[column] = false;
    };

    const Layout *layout = own ? &own->scheme().layout : nullptr;
    if (!own && status.layout_known)
        layout = &status.layout;
    if (!layout || layout->has(Field::node)) {
        set(node_derived, BoolGetDatum(status.given_node < 0 && node_is_derived()));
        if (status.given_node >= 0)
            set(node, Int32GetDatum(status.given_node));
        else if (layout && node_fits(layout->size(Field::node)))
            set(node, Int32GetDatum(static_cast<int32>(current_node(layout->size(Field::node)))));
    }
    // A new sequence holds 1.
    if (status.lease > 1)
        set(lease, TimestampTzGetDatum(to_timestamp(status.lease)));
    auto *lead = allocate<Interval>();
    *lead = {.time = std::max<int64>(0, status.horizon - 1 - read_clock()) * 1000};
    set(ahead, IntervalPGetDatum(lead));

    return HeapTupleGetDatum(
        heap_form_tuple(BlessTupleDesc(description), values.data(), nulls.data()));
}

IDGEN_FUNCTION(advance) {
    constexpr Timeline allowed{0, 1, last_generated_time - 1};
    const UnixMs floor =
        allowed.start_of(checked_tick(allowed, PG_GETARG_TIMESTAMPTZ(1), "a generator")) + 1;
    PG_RETURN_TIMESTAMPTZ(to_timestamp(move_generator(
        fcinfo, "idgen_advance()", [floor](Ledger &ledger) { return ledger.raise_floor(floor); })));
}

// Ids from before the jump may be up to healthy_lead_ms ahead, so the generator goes back only that
// far, and the call waits for the clock to get there.
IDGEN_FUNCTION(reset) {
    bool moved = false;
    const UnixMs horizon = move_generator(fcinfo, "idgen_reset()", [&moved](Ledger &ledger) {
        return moved = ledger.lower_floor(read_clock() + healthy_lead_ms);
    });
    if (moved)
        sleep_ms(healthy_lead_ms);
    PG_RETURN_TIMESTAMPTZ(to_timestamp(horizon));
}

} // namespace idgen
