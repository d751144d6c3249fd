#include "types/secret_ring.h"

#include "pg/catalog.h"
#include "pg/datum.h"

extern "C" {
#include "access/xact.h"
#include "catalog/namespace.h"
#include "utils/acl.h"
#include "utils/memutils.h"
#include "utils/timestamp.h"
}

namespace idgen {
namespace {

[[noreturn]] void raise_no_ring(const char *detail) {
    ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                    errmsg("this database has no secret for public ids"), errdetail("%s", detail),
                    errhint("Bring the secret with idgen_add_secret(), and then call "
                            "idgen_create_public_ids().")));
}

// Opens a table of idgen_private whose first columns have these types. No right is checked.
Relation open_table(const char *name, std::initializer_list<Oid> types) {
    const Oid id = get_relname_relid(name, get_namespace_oid("idgen_private", true));
    Relation table = OidIsValid(id) ? try_table_open(id, AccessShareLock) : nullptr;
    bool fits = table && table->rd_rel->relkind == RELKIND_RELATION &&
                std::cmp_greater_equal(RelationGetDescr(table)->natts, types.size());
    int column = 0;
    for (const Oid type : types)
        fits = fits && TupleDescAttr(RelationGetDescr(table), column++)->atttypid == type;
    if (!fits)
        raise_no_ring(psprintf("Table idgen_private.%s is missing or was altered.", name));
    return table;
}

// Calls visit(values, nulls) for each row. As with a grant, a change counts from its commit, at any
// isolation level.
void for_each_row(Relation table, auto visit) {
    TupleDesc description = RelationGetDescr(table);
    auto *values = static_cast<Datum *>(palloc(description->natts * sizeof(Datum)));
    auto *nulls = static_cast<bool *>(palloc(description->natts * sizeof(bool)));
    SysScanDesc scan = systable_beginscan(table, InvalidOid, false, nullptr, 0, nullptr);
    while (HeapTuple tuple = systable_getnext(scan)) {
        heap_deform_tuple(tuple, description, values, nulls);
        visit(values, nulls);
    }
    systable_endscan(scan);
}

void check_role(Oid owner) {
    bool is_allowed = has_privs_of_role(GetUserId(), owner);
    if (is_allowed)
        return;
    Relation table = open_table("roles", {NAMEOID});
    for_each_row(table, [&](const Datum *values, const bool *nulls) {
        const Oid role = nulls[0] ? InvalidOid : get_role_oid(DatumGetName(values[0])->data, true);
        is_allowed = is_allowed || (OidIsValid(role) && has_privs_of_role(GetUserId(), role));
    });
    if (!is_allowed || table->rd_rel->relowner != owner)
        ereport(ERROR, (errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
                        errmsg("permission denied for public ids"),
                        errhint("idgen_create_public_ids() names the roles that may use them.")));
    table_close(table, AccessShareLock);
}

// In the current memory context.
SecretRing read_ring() {
    Relation table = open_table("secret", {BYTEAOID, BOOLOID, INT4OID, TIMESTAMPTZOID});
    check_role(table->rd_rel->relowner);

    List *secrets = NIL;
    std::tuple<bool, int32, int64> best{};
    for_each_row(table, [&](const Datum *values, const bool *nulls) {
        if (std::find(nulls, nulls + 4, true) != nulls + 4)
            return;
        const bytea *secret = DatumGetByteaPCopy(values[0]);
        Hmac *hmac = Hmac::kept({reinterpret_cast<const uint8_t *>(VARDATA_ANY(secret)),
                                 static_cast<size_t>(VARSIZE_ANY_EXHDR(secret))});
        const std::tuple rank{DatumGetBool(values[1]), DatumGetInt32(values[2]),
                              ~DatumGetTimestampTz(values[3])};
        const bool is_best = !secrets || rank > best;
        secrets = is_best ? lcons(hmac, secrets) : lappend(secrets, hmac);
        best = is_best ? rank : best;
    });
    table_close(table, AccessShareLock);
    if (!secrets)
        raise_no_ring("Table idgen_private.secret is empty.");

    const size_t count = list_length(secrets);
    auto **array = static_cast<Hmac **>(palloc(count * sizeof(void *)));
    for (size_t i = 0; i < count; i++)
        array[i] = static_cast<Hmac *>(list_nth(secrets, static_cast<int>(i)));
    return {{array, count}, std::get<0>(best), CurrentMemoryContext, nullptr};
}

// PL/pgSQL keeps a call site for a whole transaction. This changes whenever what it may see does.
struct Occasion {
    Oid role;
    CommandId command;
    SubTransactionId subtransaction;
    TimestampTz statement;

    bool operator==(const Occasion &) const = default;
};

struct CallSite {
    MemoryContext memory;
    Occasion occasion;
    SecretRing ring;
};

} // namespace

SecretRing &secret_ring(FunctionCallInfo fcinfo) {
    const Occasion now{GetUserId(), GetCurrentCommandId(false), GetCurrentSubTransactionId(),
                       GetCurrentStatementStartTimestamp()};
    FmgrInfo *function = fcinfo->flinfo;
    auto *site = static_cast<CallSite *>(function->fn_extra);
    if (site && site->occasion == now) [[likely]]
        return site->ring;

    if (!site) {
        MemoryContext memory =
            AllocSetContextCreate(function->fn_mcxt, "idgen secrets", ALLOCSET_SMALL_SIZES);
        site =
            new (MemoryContextAlloc(function->fn_mcxt, sizeof(CallSite))) CallSite{memory, {}, {}};
        function->fn_extra = site;
    }
    site->occasion = {};
    MemoryContextReset(site->memory);
    MemoryContext outer = MemoryContextSwitchTo(site->memory);
    site->ring = read_ring();
    MemoryContextSwitchTo(outer);
    site->occasion = now;
    return site->ring;
}

} // namespace idgen
