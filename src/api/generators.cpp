// Moving a generator: idgen_advance and idgen_reset.
#include "pg/function.h"
#include "pg/generator_registry.h"
#include "pg/lease.h"

extern "C" {
#include "access/relation.h"
#include "catalog/pg_authid_d.h"
#include "tcop/utility.h"
#include "utils/acl.h"
}

namespace idgen {
namespace {

// Healthy generators are never further ahead than this: the free lead, or a lease after a restart.
constexpr int64 healthy_lead_ms = 2000;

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

} // namespace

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
