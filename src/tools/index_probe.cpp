#include "tools/index_probe.h"

#include "pg/catalog.h"
#include "pg/snapshot.h"

extern "C" {
#include "access/relation.h"
#include "catalog/pg_am_d.h"
#include "utils/acl.h"
#include "utils/datum.h"
#include "utils/rls.h"
#include "utils/typcache.h"
}

namespace idgen {
namespace {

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

// A btree that begins with the column, in the order of its type, and has every row. Or null.
Relation open_index(Relation table, AttrNumber column) {
    const Oid declared = TupleDescAttr(RelationGetDescr(table), column - 1)->atttypid;
    const TypeCacheEntry *type = lookup_type_cache(declared, TYPECACHE_BTREE_OPFAMILY);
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

std::optional<Datum> first_value(Relation table, Relation index, AttrNumber column,
                                 ScanDirection direction) {
    if (index->rd_indoption[0] & INDOPTION_DESC)
        direction =
            ScanDirectionIsForward(direction) ? BackwardScanDirection : ForwardScanDirection;
    ScanKeyData key;
    ScanKeyEntryInitialize(&key, SK_ISNULL | SK_SEARCHNOTNULL, column, InvalidStrategy, InvalidOid,
                           InvalidOid, InvalidOid, 0);
    SysScanDesc scan = systable_beginscan_ordered(table, index, current_snapshot(), 1, &key);
    std::optional<Datum> found;
    if (HeapTuple row = systable_getnext_ordered(scan, direction)) {
        const auto *attribute = TupleDescAttr(RelationGetDescr(table), column - 1);
        bool is_null = false;
        found = datumCopy(heap_getattr(row, column, RelationGetDescr(table), &is_null),
                          attribute->attbyval, attribute->attlen);
    }
    systable_endscan_ordered(scan);
    return found;
}

} // namespace

Probe probe_column(Oid id, AttrNumber column, ScanDirection direction) {
    Relation table = try_relation_open(id, AccessShareLock);
    if (!table)
        return {};
    Probe probe;
    if (column > 0 && column <= RelationGetNumberOfAttributes(table) &&
        !TupleDescAttr(RelationGetDescr(table), column - 1)->attisdropped &&
        may_read_all(table, column))
        if (Relation index = open_index(table, column)) {
            probe = {true, first_value(table, index, column, direction)};
            index_close(index, AccessShareLock);
        }
    relation_close(table, AccessShareLock);
    return probe;
}

} // namespace idgen
