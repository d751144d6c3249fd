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

// A healthy generator is never further ahead than this: the free lead, then a lease that was
// extended early and taken up after a restart, each rounded up to a tick.
int64 healthy_lead_ms(const Layout *layout) {
    return free_lead_ms + lease_ms * 3 / 2 + 2 * (layout ? layout->tick_ms : 1);
}

// Calls move(ledger, own) for the generator in the first argument, stores the lease if that returns
// true, and returns the ledger's horizon. Like setval(), this is not undone by a rollback.
UnixMs move_generator(FunctionCallInfo fcinfo, const char *command, auto move) {
    PreventCommandIfReadOnly(command);
    Relation sequence = open_sequence(PG_GETARG_OID(0), lease_lock);
    const Generator *own = own_generator(fcinfo, RelationGetRelid(sequence));
    const Oid owner = own ? ROLE_PG_DATABASE_OWNER : sequence->rd_rel->relowner;
    if (!has_privs_of_role(GetUserId(), owner))
        aclcheck_error(ACLCHECK_NOT_OWNER, OBJECT_SEQUENCE, RelationGetRelationName(sequence));
    check_can_hold_lease(sequence);

    const LeasePage page(sequence);
    Ledger &ledger = page.lock_slot().ledger;
    const bool moved = move(ledger, own);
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
    constexpr Timeline allowed{0, 1, last_generated_time - 1000};
    const UnixMs past =
        allowed.start_of(checked_tick(allowed, PG_GETARG_TIMESTAMPTZ(1), "a generator"));
    const auto raise = [past](Ledger &ledger, const Generator *own) {
        // An objectid and a ksuid show only the second of the wide generator's time.
        return ledger.raise_floor(own == &wide_generator ? past / 1000 * 1000 + 1000 : past + 1);
    };
    PG_RETURN_TIMESTAMPTZ(to_timestamp(move_generator(fcinfo, "idgen_advance()", raise)));
}

// Ids from before the jump may have had the healthy lead, so the generator goes back only that far,
// and the call waits for the clock to get there.
IDGEN_FUNCTION(reset) {
    int64 wait = 0;
    const auto lower = [&wait](Ledger &ledger, const Generator *own) {
        const int64 lead = healthy_lead_ms(own ? &own->scheme().layout : ledger.layout());
        wait = ledger.lower_floor(read_clock() + lead) ? lead : 0;
        return wait > 0;
    };
    const UnixMs horizon = move_generator(fcinfo, "idgen_reset()", lower);
    sleep_ms(wait);
    PG_RETURN_TIMESTAMPTZ(to_timestamp(horizon));
}

} // namespace idgen
