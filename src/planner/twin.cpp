#include "planner/twin.h"

#include "pg/catalog.h"
#include "planner/column_table.h"

extern "C" {
#include "utils/partcache.h"
}

namespace idgen {
namespace {

bool casts(const List *expressions, const Var *column) {
    for (int i = 0; i < list_length(expressions); i++)
        if (const Expr *inner = unlabelled(operand(expressions, i));
            IsA(inner, Var) && as<const Var>(inner)->varattno == column->varattno)
            return true;
    return false;
}

// Whether the column's table is indexed or partitioned by a cast of it, such as (id::tsid). Not
// so for the table of an INSERT, whose ON CONFLICT must come out as an index's predicate does.
bool is_keyed_by_cast(PlannerInfo *root, const Expr *column) {
    const auto *var = as<const Var>(column);
    const Query *query = query_of(root);
    if (query && query->commandType == CMD_INSERT && IsA(var, Var) &&
        static_cast<int>(var->varno) == query->resultRelation)
        return false;
    return table_or_index_has(
        root, column,
        [var](Relation table) {
            const PartitionKeyData *key = RelationGetPartitionKey(table);
            return key && casts(key->partexprs, var);
        },
        [var](Relation, Relation index) { return casts(RelationGetIndexExpressions(index), var); });
}

constexpr bool is_twin(Oid type) { return type == INT8OID || type == UUIDOID; }

// The type of an operand, or of the plain column that it is a cast of, if an index has that.
Oid indexed_type_of(PlannerInfo *root, Expr *operand) {
    const Expr *column = unlabelled(operand);
    const auto has_column = [column](Relation, Relation index) {
        const int16 *keys = index->rd_index->indkey.values;
        return std::count(keys, keys + index->rd_index->indnkeyatts,
                          as<const Var>(column)->varattno) > 0;
    };
    const Oid stored = base_type_of(column);
    return stored != base_type_of(operand) && is_twin(stored) &&
                   index_has(root, column, has_column) && !is_keyed_by_cast(root, column)
               ? stored
               : base_type_of(operand);
}

} // namespace

Oid own_type_of(PlannerInfo *root, Expr *column, Oid other) {
    const Oid declared = base_type_of(column);
    const Oid stored = base_type_of(unlabelled(column));
    const Oid type = is_twin(stored) || stored == other ? stored : declared;
    if ((type == declared && type == other) ||
        (is_twin(stored) && is_keyed_by_cast(root, unlabelled(column))))
        return InvalidOid;
    return type;
}

Expr *join_without_casts(PlannerInfo *root, Expr *left, Expr *right) {
    const Oid left_type = indexed_type_of(root, left);
    const Oid right_type = indexed_type_of(root, right);
    if (left_type == base_type_of(left) && right_type == base_type_of(right))
        return nullptr;
    // Within one table it is no join, and may have to match an index's predicate.
    if (bms_overlap(pull_varnos(root, as<Node>(left)), pull_varnos(root, as<Node>(right))))
        return nullptr;
    const Oid key = is_twin(left_type) ? right_type : left_type;
    const Oid op = get_opfamily_member(lookup_type_cache(key, TYPECACHE_BTREE_OPFAMILY)->btree_opf,
                                       left_type, right_type, BTEqualStrategyNumber);
    return make_comparison(op, relabel(left, left_type), relabel(right, right_type));
}

} // namespace idgen
