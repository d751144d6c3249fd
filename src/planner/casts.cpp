#include "planner/casts.h"

extern "C" {
#include "access/genam.h"
#include "access/relation.h"
#include "utils/partcache.h"
}

namespace idgen {

ColumnKeys keys_of(PlannerInfo *root, Expr *column, Oid function) {
    ColumnKeys keys;
    const auto *var = as<Var>(unlabelled(column));
    const RangeTblEntry *entry = IsA(var, Var) ? planner_rt_fetch(var->varno, root) : nullptr;
    if (!entry || entry->rtekind != RTE_RELATION)
        return keys;

    const auto is_column = [var](Expr *expression) {
        const auto *other = as<Var>(unlabelled(expression));
        return IsA(other, Var) && other->varattno == var->varattno;
    };
    const auto add = [&](std::span<const AttrNumber> columns, const List *expressions) {
        keys.plain |= std::count(columns.begin(), columns.end(), var->varattno) > 0;
        for (int i = 0; i < list_length(expressions); i++) {
            auto *call = as<FuncExpr>(operand(expressions, i));
            keys.cast |= is_column(as<Expr>(call));
            keys.call |= IsA(call, FuncExpr) && call->funcid == function &&
                         is_column(operand(call->args, 0));
        }
    };

    Relation table = relation_open(entry->relid, NoLock);
    if (const PartitionKeyData *key = RelationGetPartitionKey(table)) {
        add({key->partattrs, static_cast<size_t>(key->partnatts)}, key->partexprs);
        keys.partitions = keys.plain;
    }
    const List *indexes = RelationGetIndexList(table);
    for (int i = 0; i < list_length(indexes); i++) {
        Relation index = index_open(list_nth_oid(indexes, i), entry->rellockmode);
        add({index->rd_index->indkey.values, static_cast<size_t>(index->rd_index->indnkeyatts)},
            RelationGetIndexExpressions(index));
        index_close(index, NoLock);
    }
    relation_close(table, NoLock);
    return keys;
}

namespace {

// Whether the cast must be kept because an index or a partition key is defined on it. A range can
// use such an index only with the cast. Equality can as well use a key on the plain column, if
// there is one.
bool needs_cast(const ColumnKeys &keys, int strategy) {
    return keys.cast && (strategy != BTEqualStrategyNumber || !keys.plain);
}

// Removes a cast from a join by equality, such as `a.id::tsid = b.id`, if the plain column has an
// index. With tsid = tsid, the planner puts both sides into one equivalence class, and then does
// not try the index on a.id. With the cross-type operator bigint = tsid it does.
Expr *join_without_casts(PlannerInfo *root, OpExpr *comparison) {
    Expr *left = operand(comparison->args, 0);
    Expr *right = operand(comparison->args, 1);
    const auto indexed_type = [root](Expr *column, Expr *other) {
        const Oid type = uncast_type(column, type_of(other));
        return type != type_of(column) && keys_of(root, column).plain ? type : type_of(column);
    };
    const Oid left_type = indexed_type(left, right);
    const Oid right_type = indexed_type(right, left);
    if (left_type == type_of(left) && right_type == type_of(right))
        return as<Expr>(comparison);
    const Oid key = left_type == INT8OID || left_type == UUIDOID ? right_type : left_type;
    const Oid op = get_opfamily_member(lookup_type_cache(key, TYPECACHE_BTREE_OPFAMILY)->btree_opf,
                                       left_type, right_type, BTEqualStrategyNumber);
    return make_comparison(op, relabel(left, left_type), relabel(right, right_type));
}

} // namespace

Oid uncast_type(Expr *expression, Oid other) {
    if (!IsA(expression, RelabelType))
        return type_of(expression);
    const Oid stored = getBaseType(type_of(unlabelled(expression)));
    return stored == INT8OID || stored == UUIDOID || stored == other ? stored : type_of(expression);
}

Oid type_to_compare(PlannerInfo *root, Expr *column, Oid other, int strategy) {
    const Oid type = uncast_type(column, other);
    return type == type_of(column) || needs_cast(keys_of(root, column), strategy) ? type_of(column)
                                                                                  : type;
}

Expr *without_casts(PlannerInfo *root, OpExpr *comparison) {
    const std::optional<int> position = column_position(comparison->args);
    const auto [function, column, value, strategy] =
        Comparison(comparison->opfuncid, comparison->args, position.value_or(0));
    if (!position)
        return strategy == BTEqualStrategyNumber ? join_without_casts(root, comparison)
                                                 : as<Expr>(comparison);

    const Oid type = uncast_type(column, type_of(value));
    if (type == type_of(column) || !bits_decide(type, strategy))
        return as<Expr>(comparison);
    const ColumnKeys keys = keys_of(root, column);
    Expr *plain = compare_as(type, column, strategy, value);
    if (!needs_cast(keys, strategy))
        return plain;
    // An index on the cast needs the comparison with the cast, and partition pruning needs it
    // without, so give both. That evaluates the value twice, so it must have no volatile function
    // or subplan.
    if (keys.partitions && !contain_volatile_functions(as<Node>(value)) &&
        !contain_subplans(as<Node>(value)))
        return make_andclause(make_list({as<Expr>(comparison), copy_of(plain)}));
    return compare_as(type_of(column), column, strategy, value);
}

} // namespace idgen
