// How many rows of a bigint column pass an ordering comparison with a tsid: one that was left as it
// is, or the #OP# of one that was rewritten. See planner/unsigned.h.
#include "pg/catalog.h"
#include "pg/function.h"
#include "planner/conjuncts.h"

namespace idgen {
namespace {

Expr *as_signed(const Bound &bound) {
    const int strategy = bound.is_lower ? BTGreaterEqualStrategyNumber : BTLessEqualStrategyNumber;
    return compare_as(INT8OID, bound.column, strategy, bound.value);
}

} // namespace

// The server cannot pair a lower bound of ours with an upper one, nor one in an OR. Beside #OP#,
// other conditions have done the rest of the estimating.
IDGEN_FUNCTION(unsigned_sel) {
    auto *root = pointer_of<PlannerInfo>(PG_GETARG_DATUM(0));
    const int relation = PG_GETARG_INT32(3);
    const auto *operands = pointer_of<List>(PG_GETARG_DATUM(2));
    if (list_length(operands) != 2 || !remembered<get_typbyval>(type_of(operand(operands, 0))) ||
        !remembered<get_typbyval>(type_of(operand(operands, 1))))
        PG_RETURN_FLOAT8(1);
    const Bound bound(root, PG_GETARG_OID(1), operands, relation);
    const Oid self = fcinfo->flinfo->fn_oid;
    const auto conjuncts = conjuncts_of(
        root, bound, {self, F_SCALARLTSEL, F_SCALARLESEL, F_SCALARGTSEL, F_SCALARGESEL});
    const bool is_alone =
        conjuncts.empty() || base_type_of(bound.column) != base_type_of(bound.value);

    // The answer for a lower bound is what it leaves of the server's bounds and our earlier ones.
    List *others = NIL;
    bool is_earlier = true;
    for (const auto &[clause, estimate] : conjuncts) {
        is_earlier = is_earlier && !list_member_ptr(clause->args, bound.value);
        if (bound.is_lower && remembered<get_oprrest>(clause->opno) != self)
            others = lappend(others, const_cast<OpExpr *>(clause));
        else if (bound.is_lower && is_earlier)
            if (const Bound other(root, clause->opno, clause->args, relation); other.is_lower)
                others = lappend(others, as_signed(other));
    }
    if (!others && !is_alone)
        PG_RETURN_FLOAT8(1);

    const auto share = [=](List *clauses) {
        return clauselist_selectivity(root, clauses, relation, JOIN_INNER, nullptr);
    };
    Expr *own = as_signed(bound);
    const double counted = (is_alone ? 1 : share(make_list({own}))) * share(others);
    PG_RETURN_FLOAT8(std::min(1.0, share(lappend(others, own)) / std::max(counted, 1e-20)));
}

} // namespace idgen
