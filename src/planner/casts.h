// Conditions on a column that is cast to its twin, as in a view with `id::tsid`. With the cast
// dropped, the planner can prune the column's partitions and join by its index.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// How a column occurs among the keys of its table's indexes and partitions.
struct ColumnKeys {
    bool plain = false;
    bool cast = false;
    bool call = false;       // as the first argument of the function that was asked about
    bool partitions = false; // plain, in the partition key
};

// This reads definitions only, never what is in an index.
ColumnKeys keys_of(PlannerInfo *root, Expr *column, Oid function = InvalidOid);

// Whether a comparison gives the same result for `type` and for its twin. All do, but the orderings
// of tsid and bigint, since one is unsigned and the other not.
inline bool bits_decide(Oid type, int strategy) {
    return strategy == BTEqualStrategyNumber || !get_typbyval(type);
}

// Whether a value is the same number as a tsid and as a bigint.
inline bool is_natural_constant(const Expr *value) {
    const auto *constant = as<const Const>(value);
    return IsA(value, Const) && !constant->constisnull && DatumGetInt64(constant->constvalue) >= 0;
}

// The type that an operand of one of our comparisons had before its cast, if that is a twin of the
// `other` operand's, or the same. Otherwise it is the operand's type.
Oid uncast_type(Expr *expression, Oid other);

// The same for a column of a table, but only if the table has no better use for the cast.
Oid type_to_compare(PlannerInfo *root, Expr *column, Oid other, int strategy);

// Returns `comparison`, which is of twins, or an equivalent condition with fewer casts.
Expr *without_casts(PlannerInfo *root, OpExpr *comparison);

} // namespace idgen
