// For idgen_check(): a look at the values in a table or a sequence.
//
// A query would keep a lock on each of thousands of relations, and could run their owners' code.
#include "core/format/tsid.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "pg/row.h"
#include "pg/sequence.h"
#include "pg/snapshot.h"
#include "planner/objects.h"

extern "C" {
#include "access/relation.h"
#include "catalog/pg_am_d.h"
#include "utils/acl.h"
#include "utils/rls.h"
}

namespace idgen {
namespace {

// The least value that stands so to `bound` in the first column of `index`, which is a plain one of
// a type that is passed by value. The caller has checked the role's rights.
std::optional<Datum> least_that_is(Relation table, Relation index, StrategyNumber strategy,
                                   Datum bound, Snapshot snapshot) {
    const AttrNumber column = index->rd_index->indkey.values[0];
    ScanKeyData key;
    ScanKeyInit(&key, column, strategy,
                get_opcode(btree_operator(index->rd_opcintype[0], strategy)), bound);
    SysScanDesc scan = systable_beginscan_ordered(table, index, snapshot, 1, &key);
    HeapTuple row = systable_getnext_ordered(scan, index->rd_indoption[0] & INDOPTION_DESC
                                                       ? BackwardScanDirection
                                                       : ForwardScanDirection);
    bool is_null = false;
    std::optional<Datum> found;
    if (row)
        found = heap_getattr(row, column, RelationGetDescr(table), &is_null);
    systable_endscan_ordered(scan);
    return found;
}

bool may_read_all(Relation table, AttrNumber column) {
    const Oid id = RelationGetRelid(table);
    return (table->rd_rel->relkind == RELKIND_RELATION ||
            (table->rd_rel->relkind == RELKIND_MATVIEW && RelationIsPopulated(table))) &&
           !RELATION_IS_OTHER_TEMP(table) &&
           (RelationIsPermanent(table) || !RecoveryInProgress()) &&
           check_enable_rls(id, InvalidOid, true) != RLS_ENABLED &&
           (pg_class_aclcheck(id, GetUserId(), ACL_SELECT) == ACLCHECK_OK ||
            pg_attribute_aclcheck(id, column, GetUserId(), ACL_SELECT) == ACLCHECK_OK);
}

// A btree that begins with the column, in the order of `type`, and has every row. Or null.
Relation open_index(Relation table, AttrNumber column, TypeCacheEntry *type) {
    const List *indexes = RelationGetIndexList(table);
    for (int i = 0; i < list_length(indexes); i++) {
        Relation index = index_open(list_nth_oid(indexes, i), AccessShareLock);
        if (index->rd_rel->relam == BTREE_AM_OID && index->rd_index->indisvalid &&
            index->rd_index->indkey.values[0] == column &&
            index->rd_opfamily[0] == type->btree_opf &&
            heap_attisnull(index->rd_indextuple, Anum_pg_index_indpred, nullptr))
            return index;
        index_close(index, AccessShareLock);
    }
    return nullptr;
}

// For the arguments (table, column, ...) of a function that returns tsid. Calls search(first_from),
// where first_from(id) is the least tsid in the column from `id` on. NULL if that cannot be known.
Datum probe(FunctionCallInfo fcinfo, auto search) {
    const AttrNumber column = PG_GETARG_INT16(1);
    TypeCacheEntry *type =
        lookup_type_cache(get_func_rettype(fcinfo->flinfo->fn_oid), TYPECACHE_BTREE_OPFAMILY);
    Relation table = try_relation_open(PG_GETARG_OID(0), AccessShareLock);
    Relation index = table && column > 0 && column <= RelationGetNumberOfAttributes(table) &&
                             may_read_all(table, column)
                         ? open_index(table, column, type)
                         : nullptr;
    const auto first_from = [&](Datum id) {
        return least_that_is(table, index, BTGreaterEqualStrategyNumber, id, current_snapshot());
    };
    const Cell found = index ? search(first_from) : Cell{};
    if (index)
        index_close(index, AccessShareLock);
    if (table)
        relation_close(table, AccessShareLock);
    fcinfo->isnull = !found;
    return found.value_or(0);
}

} // namespace

IDGEN_FUNCTION(first_tsid) {
    return probe(fcinfo, [fcinfo](auto first_from) { return first_from(PG_GETARG_DATUM(2)); });
}

// Each step skips all ids up to the next that could have only digits. A few cover a table of
// generated ids, whose first characters are much alike.
IDGEN_FUNCTION(tsid_of_digits) {
    return probe(fcinfo, [](auto first_from) {
        Cell wanted = Datum{0};
        for (int steps = 0; wanted && steps < 50; steps++) {
            const Cell found = first_from(*wanted);
            wanted = found ? Tsid::next_of_digits(*found) : Cell{};
            if (wanted == found)
                return found;
        }
        return Cell{};
    });
}

IDGEN_FUNCTION(last_value) {
    Relation sequence = open_if_readable(PG_GETARG_OID(0));
    if (!sequence)
        PG_RETURN_NULL();
    const int64 value = sequence_value(sequence);
    close_sequence(sequence);
    PG_RETURN_INT64(value);
}

} // namespace idgen
