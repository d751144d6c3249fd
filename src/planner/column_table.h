// The table that a column of a query comes from, before the planner has looked at it.
#pragma once

#include "planner/nodes.h"

extern "C" {
#include "access/genam.h"
#include "access/relation.h"
#include "access/transam.h"
#include "parser/parsetree.h"
}

namespace idgen {

// The table, sub-query or the like, or null if `column` is none of this query's.
inline const RangeTblEntry *source_of(const Query *query, const Expr *column) {
    const auto *var = as<const Var>(column);
    if (!query || !IsA(var, Var) || var->varlevelsup > 0)
        return nullptr;
    const auto at = static_cast<int>(var->varno);
    return at >= 1 && at <= list_length(query->rtable) ? rt_fetch(at, query->rtable) : nullptr;
}

// Whether `column`, or what it is a cast of, comes from a view, a sub-query, a join or a grouping.
inline bool is_derived(const Query *query, Expr *column) {
    const RangeTblEntry *source = source_of(query, unlabelled(column));
    return source && source->rtekind != RTE_RELATION;
}

// Whether `column` is one of a table, and either of_table(table) holds or, for one of its indexes,
// of_index(table, index).
bool table_or_index_has(PlannerInfo *root, const Expr *column, auto of_table, auto of_index) {
    const RangeTblEntry *entry = source_of(query_of(root), column);
    if (!entry || entry->rtekind != RTE_RELATION)
        return false;

    Relation table = relation_open(entry->relid, NoLock);
    bool found = of_table(table);
    const List *indexes = RelationGetIndexList(table);
    for (int i = 0; !found && i < list_length(indexes); i++) {
        Relation index = index_open(list_nth_oid(indexes, i), entry->rellockmode);
        found = of_index(table, index);
        index_close(index, NoLock);
    }
    relation_close(table, NoLock);
    return found;
}

bool index_has(PlannerInfo *root, const Expr *column, auto of_index) {
    return table_or_index_has(
        root, column, [](Relation) { return false; }, of_index);
}

// Whether the index's predicate compares the column by an operator that is not built in. It is
// simplified with no query at hand, and a query's condition must come out the same to match it.
inline bool predicate_compares(Relation index, const Expr *column) {
    const auto compares = [](Node *node, Oid number) {
        const Oid op = is_opclause(node)              ? as<OpExpr>(node)->opno
                       : IsA(node, ScalarArrayOpExpr) ? as<ScalarArrayOpExpr>(node)->opno
                                                      : InvalidOid;
        if (op < FirstNormalObjectId)
            return false;
        return any_child(node, [number](Node *child) {
            const auto *var = as<Var>(unlabelled(as<Expr>(child)));
            return IsA(var, Var) && static_cast<Oid>(var->varattno) == number;
        });
    };
    return any_node(as<Node>(RelationGetIndexPredicate(index)), compares,
                    as<const Var>(column)->varattno);
}

} // namespace idgen
