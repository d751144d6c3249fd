// For idgen_check(): expressions that would read the text of a tsid as a decimal number.
#include "pg/catalog.h"
#include "pg/expression.h"
#include "pg/function.h"

extern "C" {
#include "catalog/pg_proc.h"
}

namespace idgen {
namespace {

bool is_number(Oid type) {
    const Oid element = get_element_type(type);
    constexpr std::array<Oid, 6> numbers{INT2OID,    INT4OID,   INT8OID,
                                         NUMERICOID, FLOAT4OID, FLOAT8OID};
    return std::count(numbers.begin(), numbers.end(), OidIsValid(element) ? element : type) > 0;
}

// Whether it is a tsid, under any casts.
bool is_tsid(Node *node, Oid tsid) {
    for (; node; node = cast_operand(node))
        if (exprType(node) == tsid || get_element_type(exprType(node)) == tsid)
            return true;
    return false;
}

bool casts_text_to_number(Node *node, Oid) {
    return (IsA(node, CoerceViaIO) && is_number(exprType(node))) ||
           (IsA(node, FuncExpr) && as<FuncExpr>(node)->funcid == F_TO_NUMBER);
}

// A policy often calls a function for the tenant. Where its body is only text, a number that comes
// from current_setting() is what can be told.
bool wraps_such_a_cast(Oid function) {
    HeapTuple row = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
    if (!row)
        return false;
    bool is_text = false;
    const Datum tree = SysCacheGetAttr(PROCOID, row, Anum_pg_proc_prosqlbody, &is_text);
    bool is_null = false;
    const Datum source = SysCacheGetAttr(PROCOID, row, Anum_pg_proc_prosrc, &is_null);
    const bool found = is_text
                           ? strcasestr(TextDatumGetCString(source), "current_setting") != nullptr
                           : any_node(read_tree(tree), casts_text_to_number);
    ReleaseSysCache(row);
    return found;
}

bool is_number_from_text(Node *node) {
    return is_number(exprType(node)) && any_node(node, [](Node *part, Oid) {
               return casts_text_to_number(part, InvalidOid) ||
                      (IsA(part, FuncExpr) && is_number(exprType(part)) &&
                       wraps_such_a_cast(as<FuncExpr>(part)->funcid));
           });
}

bool is_mixed(Node *a, Node *b, Oid tsid) {
    return (is_tsid(a, tsid) && is_number_from_text(b)) ||
           (is_tsid(b, tsid) && is_number_from_text(a));
}

// The operands of =, IS DISTINCT FROM, NULLIF, ANY and the like, or null.
const List *compared_in(Node *node) {
    const List *operands = nullptr;
    if (IsA(node, OpExpr) || IsA(node, DistinctExpr) || IsA(node, NullIfExpr))
        operands = as<OpExpr>(node)->args;
    else if (IsA(node, ScalarArrayOpExpr))
        operands = as<ScalarArrayOpExpr>(node)->args;
    return list_length(operands) == 2 ? operands : nullptr;
}

bool misreads(Node *node, Oid tsid) {
    if (const List *operands = compared_in(node))
        return is_mixed(as<Node>(operand(operands, 0)), as<Node>(operand(operands, 1)), tsid);

    // x IN (SELECT y) holds a test of x against a stand-in for y.
    if (IsA(node, SubLink) && as<SubLink>(node)->testexpr)
        if (const List *operands = compared_in(as<SubLink>(node)->testexpr)) {
            const List *outputs = as<Query>(as<SubLink>(node)->subselect)->targetList;
            return is_mixed(as<Node>(operand(operands, 0)),
                            as<Node>(as<TargetEntry>(operand(outputs, 0))->expr), tsid);
        }

    // id::text::bigint needs nothing to be compared with.
    return IsA(node, CoerceViaIO) && is_number(exprType(node)) && is_tsid(cast_operand(node), tsid);
}

} // namespace

// The arguments are an expression or a query, and the type tsid.
IDGEN_FUNCTION(misreads_tsid) {
    PG_RETURN_BOOL(any_node(read_tree(PG_GETARG_DATUM(0)), misreads, PG_GETARG_OID(1)));
}

} // namespace idgen
