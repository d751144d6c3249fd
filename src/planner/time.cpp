#include "planner/time.h"

#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "planner/typeid_domain.h"

extern "C" {
#include "catalog/pg_type.h"
#include "datatype/timestamp.h"
#include "optimizer/planmain.h"
}

namespace idgen {
namespace {

// The keys that pass `key OP time`.
class KeyRange {
  public:
    KeyRange(PlannerInfo *root, const Comparison &comparison)
        : comparison_(comparison), type_(type_of(comparison.column)) {
        const std::string_view name = type_name(type_);
        is_tsid_ = name == Tsid::name;
        is_typeid_ = name == Typeid::name;
        if (!is_typeid_)
            return;
        const Oid domain = type_of(unlabelled(comparison.column));
        prefix_ = fixed_prefix(domain);
        for (Oid each = domain; each != type_;
             each = catalog_row<FormData_pg_type>(TYPEOID, each).typbasetype)
            record_plan_type_dependency(root, each);
    }

    // The typeids of a time are one range only within a prefix.
    bool exists() const { return !is_typeid_ || prefix_; }

    // Whether it also holds keys that have no time: the typeids that are not of version 7.
    bool is_lossy() const { return is_typeid_; }

    // The comparisons of keys that replace `key OP time`. The time appears only once, so it may be
    // volatile. If no key can pass, the bound is NULL. A second comparison keeps out counted tsids,
    // which have no time, or typeids of other prefixes. All are leakproof, so they can be index
    // conditions under row security.
    List *conditions() const {
        const bool is_lower = is_lower_bound(comparison_.strategy);
        List *found = make_list({limit(comparison_.strategy, comparison_.value)});
        if (is_tsid_ && !is_lower)
            found = lappend(found, compare_as(type_, copy_of(comparison_.column),
                                              BTGreaterEqualStrategyNumber,
                                              make_constant(type_, counted_ids)));
        if (is_typeid_)
            found = lappend(found,
                            limit(is_lower ? BTLessStrategyNumber : BTGreaterStrategyNumber,
                                  make_constant(TIMESTAMPTZOID, is_lower ? DT_NOEND : DT_NOBEGIN)));
        return found;
    }

  private:
    Expr *limit(int strategy, Expr *time) const {
        const bool is_lower = is_lower_bound(strategy);
        List *arguments = make_list({time, make_constant(INT4OID, Int32GetDatum(strategy))});
        Expr *bound = make_call(time_bound_function(comparison_.function, type_, !is_lower), type_,
                                prefix_ ? lappend(arguments, prefix_) : arguments);
        return compare_as(type_, copy_of(comparison_.column),
                          is_lower ? BTGreaterEqualStrategyNumber : BTLessEqualStrategyNumber,
                          bound);
    }

    Comparison comparison_;
    Oid type_;
    bool is_tsid_;
    bool is_typeid_;
    Expr *prefix_ = nullptr;
};

// For a comparison that planner/conditions.cpp did not reach.
List *time_index_conditions(SupportRequestIndexCondition &request) {
    const std::optional<Comparison> comparison = indexed_comparison(request);
    if (!comparison || type_of(comparison->column) == TIMESTAMPTZOID ||
        !op_in_opfamily(btree_operator(type_of(comparison->column), BTLessStrategyNumber),
                        request.opfamily))
        return NIL;
    const KeyRange range(request.root, *comparison);
    request.lossy = range.is_lossy();
    return range.exists() ? range.conditions() : NIL;
}

} // namespace

List *range_of_keys(PlannerInfo *root, const Comparison &comparison) {
    const KeyRange range(root, comparison);
    if (!range.exists())
        return NIL;
    if (!range.is_lossy())
        return range.conditions();
    Expr *key = comparison.column;
    const Oid is_v7 = sibling_function(comparison.function, "typeid_is_v7", {type_of(key)});
    return lappend(range.conditions(), make_call(is_v7, BOOLOID, make_list({key})));
}

Expr *as_range_of_keys(PlannerInfo *root, OpExpr *comparison) {
    const int key_at = type_of(operand(comparison->args, 0)) == TIMESTAMPTZOID ? 1 : 0;
    Expr *key = operand(comparison->args, key_at);
    // The range may repeat the key, so that must be safe to evaluate twice. A key with no column in
    // it would gain nothing from a range.
    if (!IsA(unlabelled(key), Var) &&
        (!contain_var_clause(as<Node>(key)) || contain_volatile_functions(as<Node>(key)) ||
         contain_subplans(as<Node>(key))))
        return as<Expr>(comparison);

    List *range = range_of_keys(root, {comparison->opfuncid, comparison->args, key_at});
    return range ? make_ands_explicit(range) : as<Expr>(comparison);
}

// The server's first call of this also loads the library, and with it our hook.
IDGEN_FUNCTION(time_support_v2) {
    auto *request =
        support_request<SupportRequestIndexCondition>(fcinfo, T_SupportRequestIndexCondition);
    PG_RETURN_POINTER(request ? time_index_conditions(*request) : NIL);
}

// The test for version 7 is added to a range of keys, and nearly every key in the range passes it.
// Without this the planner would assume that only a third do.
IDGEN_FUNCTION(typeid_is_v7_support) {
    auto *request = support_request<SupportRequestSelectivity>(fcinfo, T_SupportRequestSelectivity);
    if (request)
        request->selectivity = 1;
    PG_RETURN_POINTER(request);
}

} // namespace idgen
