// The table that a column of a query comes from, before the planner has looked at it.
#pragma once

#include "pg/planner.h"

extern "C" {
#include "access/genam.h"
#include "access/relation.h"
#include "access/transam.h"
#include "parser/parsetree.h"
}

namespace idgen {

// Whether `column` is one of a table, and either of_table(table) holds or, for one of its indexes,
// of_index(table, index).
bool table_or_index_has(PlannerInfo *root, const Expr *column, auto of_table, auto of_index) {
    if (!root || !root->parse || !IsA(column, Var))
        return false;
    const auto at = static_cast<int>(as<const Var>(column)->varno);
    if (at < 1 || at > list_length(root->parse->rtable) ||
        rt_fetch(at, root->parse->rtable)->rtekind != RTE_RELATION)
        return false;

    const RangeTblEntry *entry = rt_fetch(at, root->parse->rtable);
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
        if (!is_opclause(node) || as<OpExpr>(node)->opno < FirstNormalObjectId)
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
