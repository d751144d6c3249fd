// One look into a btree, without a query.
#pragma once

#include "pg/catalog.h"
#include "planner/nodes.h"

#include <optional>

namespace idgen {

// The least value that stands so to `bound` in the first column of `index`, which is a plain one of
// a type that is passed by value. The caller has checked the role's rights.
inline std::optional<Datum> least_that_is(Relation table, Relation index, StrategyNumber strategy,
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

// The first column of the first entry of such an index, live or dead. It costs a fraction of a
// scan, and tells nothing if that is null or the first leaf is empty.
inline std::optional<Datum> first_entry(Relation index) {
    const Buffer leaf = compat::leftmost_leaf(index);
    if (!BufferIsValid(leaf))
        return {};
    Page page = BufferGetPage(leaf);
    const OffsetNumber first =
        P_FIRSTDATAKEY(reinterpret_cast<BTPageOpaque>(PageGetSpecialPointer(page)));
    bool is_null = true;
    Datum value = 0;
    if (first <= PageGetMaxOffsetNumber(page)) {
        auto *entry = reinterpret_cast<IndexTuple>(PageGetItem(page, PageGetItemId(page, first)));
        value = index_getattr(entry, 1, RelationGetDescr(index), &is_null);
    }
    UnlockReleaseBuffer(leaf);
    return is_null ? std::nullopt : std::optional(value);
}

} // namespace idgen
