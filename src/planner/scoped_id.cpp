// What the planner knows of `id <@ scope` and `scope @> id`: an index condition and row estimates.
#include "core/format/scoped_id.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "planner/nodes.h"
#include "types/datum.h"

#include <cmath>

extern "C" {
#include "catalog/pg_statistic.h"
#include "utils/selfuncs.h"
}

namespace idgen {
namespace {

double depth_of(Datum id) {
    return static_cast<double>(ScopedId::depth(KeyDatum<ScopedId>::get(id)));
}

// The depth of one value from a column's statistics.
std::optional<double> usual_depth(const VariableStatData &column) {
    for (const int kind : {STATISTIC_KIND_HISTOGRAM, STATISTIC_KIND_MCV}) {
        AttStatsSlot slot;
        if (column.statsTuple &&
            get_attstatsslot(&slot, column.statsTuple, kind, InvalidOid, ATTSTATSSLOT_VALUES)) {
            const double depth = depth_of(slot.values[slot.nvalues / 2]);
            free_attstatsslot(&slot);
            return depth;
        }
    }
    return {};
}

double distinct_values(VariableStatData &column) {
    bool is_default = false;
    return get_variable_numdistinct(&column, &is_default);
}

// How many scopes of a depth the ids fall into, if their tree branches alike at every level. An
// unknown depth is taken to be half-way down.
double scopes_among(VariableStatData &ids, std::optional<double> depth) {
    const double full_depth = std::max(1.0, usual_depth(ids).value_or(3));
    return std::pow(distinct_values(ids), depth ? std::min(1.0, *depth / full_depth) : 0.5);
}

// The share of ids under one scope whose value is not known. As in eqjoinsel, it is one over the
// greater number of distinct values. On the side of the ids, that is the number of their ancestors
// at the depth of the scopes.
double share_per_scope(VariableStatData &ids, VariableStatData &scopes) {
    return 1 / std::max(scopes.statsTuple ? distinct_values(scopes) : 1,
                        scopes_among(ids, usual_depth(scopes)));
}

// The share of ids under a constant scope. The histogram can measure a scope that contains at least
// two of its entries. For a smaller one we use the guess from scopes_among(), limited to what the
// histogram allows.
double share_of_scope(VariableStatData &ids, Oid op, Datum scope, bool ids_on_left) {
    const double guess = 1 / scopes_among(ids, depth_of(scope));
    if (!ids.statsTuple)
        return guess;
    FmgrInfo test;
    fmgr_info(get_opcode(op), &test);
    double common = 0;
    const double of_common = mcv_selectivity(&ids, &test, InvalidOid, scope, ids_on_left, &common);
    int bounds = 0;
    double of_rest =
        histogram_selectivity(&ids, &test, InvalidOid, scope, ids_on_left, 2, 0, &bounds);
    if (of_rest < 0)
        of_rest = guess;
    else if (of_rest * bounds < 1.5)
        of_rest = std::min(guess, of_rest + 1.0 / bounds);
    const double nulls =
        reinterpret_cast<Form_pg_statistic>(GETSTRUCT(ids.statsTuple))->stanullfrac;
    return std::clamp(of_common + of_rest * (1 - common - nulls), 0.0, 1.0);
}

// Estimators get the planner's state, the operator and its operands.
int id_position(FunctionCallInfo fcinfo) { return get_opname(PG_GETARG_OID(1))[0] == '<' ? 0 : 1; }

// Older servers let any role name these estimators in an operator on other types.
void check_operand_types(FunctionCallInfo fcinfo) {
    const Oid type = GetSysCacheOid2(TYPENAMENSP, Anum_pg_type_oid, CStringGetDatum(ScopedId::name),
                                     ObjectIdGetDatum(schema_of(fcinfo)));
    Oid left = InvalidOid;
    Oid right = InvalidOid;
    op_input_types(PG_GETARG_OID(1), &left, &right);
    if (left != type || right != type)
        ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
                        errmsg("this estimator is only for operators on scoped_id")));
}

Datum estimate(FunctionCallInfo fcinfo, int relation) {
    check_operand_types(fcinfo);
    auto *root = pointer_of<PlannerInfo>(PG_GETARG_DATUM(0));
    const auto *operands = pointer_of<List>(PG_GETARG_DATUM(2));
    const int id_at = id_position(fcinfo);
    Node *scope = estimate_expression_value(root, as<Node>(operand(operands, 1 - id_at)));
    VariableStatData ids;
    VariableStatData scopes;
    examine_variable(root, as<Node>(operand(operands, id_at)), relation, &ids);
    examine_variable(root, scope, 0, &scopes);

    double share = 0;
    if (!IsA(scope, Const))
        share = share_per_scope(ids, scopes);
    else if (!as<Const>(scope)->constisnull)
        share = share_of_scope(ids, PG_GETARG_OID(1), as<Const>(scope)->constvalue, id_at == 0);
    ReleaseVariableStats(ids);
    ReleaseVariableStats(scopes);
    PG_RETURN_FLOAT8(share);
}

// `id >= scope AND id #<# scoped_id_subtree_end(scope)`, which needs no recheck.
Datum index_condition(FunctionCallInfo fcinfo, int id_at) {
    auto *request =
        support_request<SupportRequestIndexCondition>(fcinfo, T_SupportRequestIndexCondition);
    const std::optional<Comparison> comparison =
        request && request->indexarg == id_at ? indexed_comparison(*request) : std::nullopt;
    if (!comparison)
        PG_RETURN_DATUM(0);
    Expr *id = comparison->column;
    Expr *scope = comparison->value;
    const Oid type = getBaseType(exprType(as<Node>(id)));
    const Oid family = request->opfamily;
    if (family != lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf)
        PG_RETURN_DATUM(0);

    Expr *end = make_call(sibling_function(request->funcid, "scoped_id_subtree_end", {type}),
                          BYTEAOID, make_list({scope}));
    request->lossy = false;
    PG_RETURN_POINTER(make_list(
        {make_comparison(get_opfamily_member(family, type, type, BTGreaterEqualStrategyNumber), id,
                         scope),
         make_comparison(get_opfamily_member(family, type, BYTEAOID, BTLessStrategyNumber), id,
                         end)}));
}

} // namespace

IDGEN_FUNCTION(scoped_id_within_support) { return index_condition(fcinfo, 0); }

IDGEN_FUNCTION(scoped_id_contains_support) { return index_condition(fcinfo, 1); }

IDGEN_FUNCTION(scoped_id_sel) { return estimate(fcinfo, PG_GETARG_INT32(3)); }

IDGEN_FUNCTION(scoped_id_joinsel) { return estimate(fcinfo, 0); }

} // namespace idgen
