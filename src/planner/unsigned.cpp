#include "planner/unsigned.h"

#include "pg/snapshot.h"
#include "planner/column_table.h"
#include "planner/index_probe.h"

extern "C" {
#include "access/xact.h"
#include "catalog/namespace.h"
#include "catalog/pg_am_d.h"
#include "catalog/pg_opfamily_d.h"
#include "optimizer/paths.h"
#include "utils/array.h"
}

namespace idgen {
namespace {

Expr *compare(Expr *column, int strategy, Expr *value) {
    return compare_as(INT8OID, copy_of(column), strategy, copy_of(value));
}

// By the operator whose name has `mark` on both sides.
Expr *compare_privately(Expr *column, const char *mark, int strategy, Expr *key) {
    constexpr std::array signs{"<", "<=", "=", ">=", ">"};
    List *name = lappend(lappend(NIL, makeString(pstrdup("pg_catalog"))),
                         makeString(psprintf("%s%s%s", mark, signs[strategy - 1], mark)));
    return make_comparison(OpernameGetOprid(name, INT8OID, INT8OID), relabel(column, INT8OID),
                           relabel(key, INT8OID));
}

Expr *zero() { return make_constant(INT8OID, 0); }

// The least range that holds all from 0 up to the key.
List *up_to(Oid sibling, Expr *column, Expr *key) {
    const auto end = [=](const char *name) {
        return make_folded_call(sibling_function(sibling, name, {INT8OID}), INT8OID,
                                {relabel(key, INT8OID)});
    };
    return make_list({compare(column, BTGreaterEqualStrategyNumber, end("idgen_unsigned_low")),
                      compare(column, BTLessEqualStrategyNumber, end("idgen_unsigned_high"))});
}

// The lower end of an up_to() on the column among the table's conditions, or null. It is 0 or the
// least bigint.
Expr *floor_of(const RelOptInfo *table, Expr *column) {
    for (int i = 0; i < list_length(table->baserestrictinfo); i++) {
        const auto *clause =
            as<OpExpr>(as<RestrictInfo>(operand(table->baserestrictinfo, i))->clause);
        if (!IsA(clause, OpExpr) ||
            clause->opno != btree_operator(INT8OID, BTGreaterEqualStrategyNumber) ||
            !equal(unlabelled(operand(clause->args, 0)), unlabelled(column)))
            continue;
        Expr *floor = operand(clause->args, 1);
        if (IsA(floor, Const) ? as<Const>(floor)->constvalue == 0
                              : IsA(floor, FuncExpr) && !contain_var_clause(as<Node>(floor)) &&
                                    symbol_of(as<FuncExpr>(floor)->funcid) == "idgen_unsigned_low")
            return floor;
    }
    return nullptr;
}

// A btree that begins with the column and has every row, or InvalidOid.
Oid leading_index(const RelOptInfo *table, Expr *column) {
    for (int i = 0; i < list_length(table->indexlist); i++)
        if (auto *index = as<IndexOptInfo>(operand(table->indexlist, i));
            index->relam == BTREE_AM_OID && !index->hypothetical && !index->indpred &&
            index->indexkeys[0] > 0 && index->opfamily[0] == INTEGER_BTREE_FAM_OID &&
            match_index_to_operand(as<Node>(column), 0, index))
            return index->indexoid;
    return InvalidOid;
}

// The first entry usually settles it. Any other snapshot needs the scan for its predicate locks.
std::optional<Datum> least_negative(Relation index, Snapshot snapshot) {
    if (snapshot == SnapshotAny && !(index->rd_indoption[0] & INDOPTION_DESC))
        if (const auto first = first_entry(index); first && DatumGetInt64(*first) >= 0)
            return {};
    Relation table = table_open(index->rd_index->indrelid, AccessShareLock);
    const std::optional<Datum> least =
        least_that_is(table, index, BTLessStrategyNumber, Int64GetDatum(0), snapshot);
    table_close(table, NoLock);
    return least;
}

std::optional<Datum> least_negative(Oid index_id, Snapshot snapshot) {
    Relation index = index_open(index_id, AccessShareLock);
    const std::optional<Datum> least = least_negative(index, snapshot);
    index_close(index, NoLock);
    return least;
}

bool shows_no_negative(Relation table, Relation index, AttrNumber column) {
    return !table->rd_rel->relhassubclass && index->rd_rel->relkind == RELKIND_INDEX &&
           index->rd_index->indisvalid && index->rd_rel->relam == BTREE_AM_OID &&
           index->rd_index->indkey.values[0] == column &&
           index->rd_opfamily[0] == INTEGER_BTREE_FAM_OID && !RelationGetIndexPredicate(index) &&
           !least_negative(index, SnapshotAny);
}

Oid start_function(Oid sibling) {
    return sibling_function(sibling, "idgen_unsigned_start", {INT8OID, REGCLASSOID, INTERNALOID});
}

// Whether an index scan could be narrowed by anything but the one condition.
bool has_other_conditions(const RelOptInfo *table) {
    return list_length(table->baserestrictinfo) > 1 || table->joininfo || table->has_eclass_joins;
}

} // namespace

bool has_one_range(PlannerInfo *root, Expr *column) {
    const Expr *var = unlabelled(column);
    bool found = false;
    const auto in_predicate = [var, &found](Relation table, Relation index) {
        found = found || shows_no_negative(table, index, as<const Var>(var)->varattno);
        return predicate_compares(index, var);
    };
    return type_of(column) == INT8OID && !index_has(root, var, in_predicate) && found;
}

Expr *unsigned_condition(PlannerInfo *root, Oid sibling, Expr *column, int strategy, Expr *key) {
    const bool is_natural = IsA(key, Const) && DatumGetInt64(as<Const>(key)->constvalue) >= 0;
    if (!is_lower_bound(strategy) && is_natural)
        return make_andclause(make_list({compare(column, BTGreaterEqualStrategyNumber, zero()),
                                         compare(column, strategy, key)}));

    Expr *exact = compare_privately(column, "#", strategy, key);
    if (!is_lower_bound(strategy))
        return make_andclause(lappend(up_to(sibling, column, key), exact));
    Expr *either = make_orclause(
        make_list({compare(column, strategy, key), compare(column, BTLessStrategyNumber, zero())}));
    List *conditions = make_list({either, exact});
    // In 18.6, an operator of a family other than the column's is not pushed below a grouping.
    if (is_derived(query_of(root), column))
        conditions = lappend(conditions, compare_privately(column, "##", strategy, key));
    return make_andclause(conditions);
}

// Two ranges can be read only by a bitmap, which has no order. But an upper bound usually rules out
// the negative one. Failing that, most columns have nothing there, as the scan finds at its start.
List *unsigned_index_conditions(const SupportRequestIndexCondition &request, Expr *column,
                                int strategy, Expr *key) {
    if (!is_lower_bound(strategy))
        return up_to(request.funcid, column, key);
    if (Expr *floor = floor_of(request.index->rel, column)) {
        const Oid from =
            sibling_function(request.funcid, "idgen_unsigned_from", {INT8OID, INT8OID});
        return make_list(
            {compare(column, BTGreaterEqualStrategyNumber,
                     make_folded_call(from, INT8OID, {relabel(key, INT8OID), floor}))});
    }
    if (request.indexcol > 0 && !has_other_conditions(request.index->rel))
        return NIL;
    // The estimate takes it that there is one range. If nothing was rewritten, that is known.
    const Oid index = leading_index(request.index->rel, column);
    if (!OidIsValid(index) || (type_of(key) == INT8OID && least_negative(index, SnapshotAny)))
        return NIL;
    Expr *start = make_call(remembered<start_function>(request.funcid), INT8OID,
                            {relabel(key, INT8OID), make_constant(REGCLASSOID, index),
                             make_constant(INTERNALOID, 0, true)});
    return make_list({compare_as(INT8OID, column, BTGreaterEqualStrategyNumber, start)});
}

// A row that our snapshot cannot see still counts, since READ COMMITTED may follow an update to it.
// SERIALIZABLE does not, and takes its predicate locks only with its own snapshot.
Datum unsigned_start(FunctionCallInfo fcinfo) {
    if (PG_ARGISNULL(0))
        PG_RETURN_NULL();
    const std::optional<Datum> least = least_negative(
        PG_GETARG_OID(1), IsolationIsSerializable() ? current_snapshot() : SnapshotAny);
    return least && PG_GETARG_INT64(0) >= 0 ? *least : PG_GETARG_DATUM(0);
}

Datum unsigned_extreme(FunctionCallInfo fcinfo) {
    ArrayIterator keys = array_create_iterator(PG_GETARG_ARRAYTYPE_P(0), 0, nullptr);
    std::optional<Datum> extreme;
    Datum key = 0;
    for (bool is_null = false; array_iterate(keys, &key, &is_null);) {
        if (is_null && !PG_GETARG_BOOL(2))
            PG_RETURN_NULL();
        if (!is_null && (!extreme || (key > *extreme) == PG_GETARG_BOOL(1)))
            extreme = key;
    }
    fcinfo->isnull = !extreme;
    return extreme.value_or(0);
}

} // namespace idgen
