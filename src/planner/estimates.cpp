// How many rows a range of keys holds, for the types that have a time.
//
// The server's estimators would do, but for two things. They interpolate within a bucket of the
// histogram only for built-in types. And they are the only ones whose lower and upper bounds it
// takes for one range, so an estimator of ours must find the other end itself.
#include "core/format/layout.h"
#include "core/format/typeid.h"
#include "core/format/uuid.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "planner/conjuncts.h"
#include "types/datum.h"

#include <optional>

extern "C" {
#include "catalog/pg_statistic.h"
#include "datatype/timestamp.h"
#include "utils/selfuncs.h"
}

namespace idgen {
namespace {

// The server interpolates only for built-in types, so a key is presented to it as one whose leading
// bytes it converts to a number (convert_to_scalar). For macaddr it reads six bytes, which hold all
// of a wide key's time.
Oid stand_in_for(Oid type) {
    int16 size = 0;
    bool by_value = false;
    get_typlenbyval(type, &size, &by_value);
    return by_value ? INT8OID : size == -1 ? BYTEAOID : size >= 6 ? MACADDROID : type;
}

// Whether this is a "far end": a second bound that planner/time.cpp adds to keep out counted ids or
// typeids of other prefixes. If the user's own bound has an unknown value, the two must not be
// estimated as a range, for which the default is 0.5% of the rows and not a third.
bool is_far_end(const Bound &bound) {
    const auto *constant = as<Const>(bound.value);
    if (!IsA(constant, Const) || constant->constisnull)
        return false;
    if (constant->constlen != -1 || strcmp(type_name(constant->consttype), Typeid::name) != 0)
        return bound.is_lower && constant->constvalue == counted_ids;
    const UnixMs time =
        uuid::leading_ms(KeyDatum<Typeid>::with_bytes(constant->constvalue, Typeid::uuid));
    return time == (bound.is_lower ? 0 : unix_48_bits.end() - 1);
}

// Reduces a value to a constant for estimating, if possible. Our functions that turn a time into a
// bound are called directly. estimate_expression_value() would start an executor for them, which
// takes longer than all the rest of the estimate, and is repeated for each partition.
Expr *estimated(PlannerInfo *root, Expr *value) {
    const auto *call = as<FuncExpr>(value);
    const std::string_view symbol =
        IsA(value, FuncExpr) && call->funcid >= FirstNormalObjectId ? symbol_of(call->funcid) : "";
    if (symbol.starts_with("idgen_") && symbol.find("_time_") != std::string_view::npos) {
        List *arguments = list_copy(call->args);
        linitial(arguments) = estimate_expression_value(root, as<Node>(operand(arguments, 0)));
        return make_call(call->funcid, call->funcresulttype, arguments);
    }
    return IsA(value, Const) ? value : as<Expr>(estimate_expression_value(root, as<Node>(value)));
}

class Estimator {
  public:
    explicit Estimator(FunctionCallInfo fcinfo)
        : root_(pointer_of<PlannerInfo>(PG_GETARG_DATUM(0))), relation_(PG_GETARG_INT32(3)),
          self_(fcinfo->flinfo->fn_oid),
          asked_(root_, PG_GETARG_OID(1), pointer_of<List>(PG_GETARG_DATUM(2)), relation_) {
        VariableStatData column;
        examine_variable(root_, as<Node>(asked_.column), relation_, &column);
        has_statistics_ = column.statsTuple != nullptr;
        ReleaseVariableStats(column);
    }

    // The server multiplies the selectivities of ANDed clauses, and the product should be that of
    // the range. So the tightest lower bound returns its own selectivity, the tightest upper bound
    // returns that of the range divided by the lower bound's, and any other bound returns 1.
    double answer() const {
        if (!has_statistics_ && is_far_end(asked_))
            return 1;
        const std::span<const Conjunct> conjuncts = conjuncts_of(root_, asked_, self_);
        if (is_outdone(asked_, conjuncts))
            return 1;
        const double own = share(asked_);
        std::optional<double> lower;
        bool is_earlier = true;
        for (const auto &[clause, estimate] : conjuncts) {
            if (list_member_ptr(clause->args, asked_.value)) {
                is_earlier = false;
                continue;
            }
            const Bound other(root_, clause->opno, clause->args, relation_);
            if ((asked_.is_lower && !other.is_lower) || is_outdone(other, conjuncts) ||
                (own == DEFAULT_INEQ_SEL && is_far_end(other)))
                continue;
            const bool is_known = other.is_lower != asked_.is_lower && estimate >= 0;
            const double theirs = is_known ? estimate : share(other);
            if (other.is_lower == asked_.is_lower) {
                if (theirs < own || (theirs == own && is_earlier))
                    return 1;
            } else if (theirs != DEFAULT_INEQ_SEL || !is_far_end(asked_)) {
                lower = std::min(theirs, lower.value_or(1));
            }
        }
        return lower ? std::min(1.0, between(*lower, own) / std::max(*lower, 1e-10)) : own;
    }

  private:
    // Whether `bound` is a far end and another bound limits the same side. It is then ignored: it
    // would hardly change the estimate, and for a value at the end of the histogram the server
    // probes an index for the column's actual minimum or maximum.
    bool is_outdone(const Bound &bound, std::span<const Conjunct> all) const {
        return is_far_end(bound) && std::any_of(all.begin(), all.end(), [&](const Conjunct &each) {
                   const Bound other(root_, each.clause->opno, each.clause->args, relation_);
                   return other.is_lower == bound.is_lower && !is_far_end(other);
               });
    }

    double nulls() const {
        return nulltestsel(root_, IS_NULL, as<Node>(asked_.column), relation_, JOIN_INNER, nullptr);
    }

    // The selectivity of a range from those of its two bounds, as in clauselist_selectivity().
    double between(double lower, double upper) const {
        if (lower == DEFAULT_INEQ_SEL || upper == DEFAULT_INEQ_SEL)
            return DEFAULT_RANGE_INEQ_SEL;
        const double both = lower + upper - 1 + nulls();
        return both > 0 ? both : both < -0.01 ? DEFAULT_RANGE_INEQ_SEL : 1e-10;
    }

    // The selectivity of one bound taken alone.
    double share(const Bound &bound) const {
        // This is common: a partition that is still empty has no statistics.
        if (!has_statistics_)
            return DEFAULT_INEQ_SEL;
        Expr *value = estimated(root_, bound.value);
        // Older servers let any role give our estimator to an operator of its own.
        if (!IsA(value, Const) || bound.strategy == InvalidStrategy)
            return DEFAULT_INEQ_SEL;
        if (as<Const>(value)->constisnull)
            return 0;
        const Oid type = type_of(bound.column);
        if (type_of(value) == type) {
            const double found = interpolate(bound, value);
            return found == DEFAULT_INEQ_SEL && is_far_end(bound) ? 1 : found;
        }
        const std::string_view symbol = symbol_of(get_opcode(bound.op));
        if (type_of(value) != TIMESTAMPTZOID || !symbol.starts_with("idgen_"))
            return DEFAULT_INEQ_SEL;
        return symbol.find("_typeid_") == std::string_view::npos
                   ? ask_server(bound, bound.op, bound.column, value)
                   : share_of_typeids(bound, type, value);
    }

    double interpolate(const Bound &bound, Expr *value) const {
        // The histogram of a plain column is in that type's order, whatever it is cast to.
        const Oid stored = getBaseType(type_of(unlabelled(bound.column)));
        if (stored == INT8OID && DatumGetInt64(as<Const>(value)->constvalue) < 0)
            value = make_constant(INT8OID, Int64GetDatum(PG_INT64_MAX));
        const Oid type = stand_in_for(stored);
        return ask_server(bound, btree_operator(stored, bound.strategy),
                          relabel(bound.column, type), relabel(value, type));
    }

    double ask_server(const Bound &bound, Oid op, Expr *column, Expr *value) const {
        constexpr std::array estimators{scalarltsel, scalarlesel, eqsel, scalargesel, scalargtsel};
        const List *operands =
            bound.column_first ? make_list({column, value}) : make_list({value, column});
        return DatumGetFloat8(DirectFunctionCall4(
            estimators[bound.strategy - 1], PointerGetDatum(root_), ObjectIdGetDatum(op),
            PointerGetDatum(operands), Int32GetDatum(relation_)));
    }

    // The selectivity of comparing a typeid with a time. Typeids sort by prefix first, so this
    // sums, over the prefixes in the histogram, the share of rows that have the prefix and a later
    // time.
    double share_of_typeids(const Bound &bound, Oid type, Expr *time) const {
        VariableStatData column;
        examine_variable(root_, as<Node>(bound.column), relation_, &column);
        AttStatsSlot histogram;
        const bool known = column.statsTuple &&
                           get_attstatsslot(&histogram, column.statsTuple, STATISTIC_KIND_HISTOGRAM,
                                            InvalidOid, ATTSTATSSLOT_VALUES);
        ReleaseVariableStats(column);
        if (!known)
            return DEFAULT_INEQ_SEL;

        const auto prefix_at = [&](int i) {
            return Typeid::prefix(KeyDatum<Typeid>::get(histogram.values[i]));
        };
        // The share of rows at or above a time bound within the prefix of histogram entry i. If no
        // id can pass the comparison, the bound is NULL and the share is 0.
        const auto share_from = [&](bool greatest, Expr *at, int strategy, int i) {
            Expr *id = make_call(time_bound_function(self_, type, greatest), type,
                                 make_list({at, make_constant(INT4OID, strategy),
                                            make_constant(TEXTOID, text_datum(prefix_at(i)))}));
            return interpolate({root_, btree_operator(type, BTGreaterEqualStrategyNumber),
                                make_list({bound.column, id}), relation_},
                               id);
        };
        double later = 0;
        for (int i = 0; i < histogram.nvalues; i++) {
            const bool is_last = i + 1 == histogram.nvalues;
            if (!is_last && prefix_at(i) == prefix_at(i + 1))
                continue;
            const double beyond = is_last
                                      ? 0
                                      : share_from(true, make_constant(TIMESTAMPTZOID, DT_NOEND),
                                                   BTLessStrategyNumber, i);
            later +=
                std::max(0.0, share_from(false, time, BTGreaterEqualStrategyNumber, i) - beyond);
        }
        free_attstatsslot(&histogram);
        return std::clamp(bound.is_lower ? later : 1 - nulls() - later, 0.0, 1.0);
    }

    PlannerInfo *root_;
    int relation_;
    Oid self_;
    Bound asked_;
    bool has_statistics_;
};

} // namespace

IDGEN_FUNCTION(range_sel) {
    const bool is_binary = list_length(pointer_of<List>(PG_GETARG_DATUM(2))) == 2;
    PG_RETURN_FLOAT8(is_binary ? Estimator(fcinfo).answer() : DEFAULT_INEQ_SEL);
}

} // namespace idgen
