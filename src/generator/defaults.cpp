#include "generator/defaults.h"

#include "generator/builtin.h"
#include "pg/catalog.h"
#include "pg/expression.h"
#include "pg/vector.h"

extern "C" {
#include "catalog/dependency.h"
#include "catalog/pg_attrdef.h"
#include "catalog/pg_depend.h"
#include "catalog/pg_type.h"
#include "optimizer/optimizer.h"
#include "utils/acl.h"
}

namespace idgen {
namespace {

const Builtin *builtin_behind(std::string_view symbol) {
    if (symbol == "idgen_tsid_generate")
        return &builtin_tsid;
    if (symbol == "idgen_snowflake_generate_default")
        return &builtin_snowflake;
    return symbol == "idgen_shortid_generate" ? &builtin_shortid : nullptr;
}

// The n-th argument of a call, however it was passed, if it is a constant and not NULL.
std::optional<Datum> constant_argument(const FuncExpr *function, int n) {
    HeapTuple row = catalog_tuple(PROCOID, function->funcid);
    const List *arguments =
        expand_function_arguments(function->args, false, function->funcresulttype, row);
    ReleaseSysCache(row);

    Node *argument = as<Node>(operand(arguments, n));
    while (IsA(argument, RelabelType) || IsA(argument, CoerceToDomain) ||
           (IsA(argument, FuncExpr) && (as<FuncExpr>(argument)->funcid == F_INT8_INT4 ||
                                        as<FuncExpr>(argument)->funcid == F_INT8_INT2)))
        argument = IsA(argument, FuncExpr) ? as<Node>(operand(as<FuncExpr>(argument)->args, 0))
                                           : cast_operand(argument);
    if (!IsA(argument, Const) || as<Const>(argument)->constisnull)
        return {};
    return as<Const>(argument)->constvalue;
}

std::optional<SequenceCall> call_by(const FuncExpr *function, std::string_view symbol,
                                    SequenceCall::Use use) {
    using enum SequenceCall::Source;
    if (const Builtin *builtin = builtin_behind(symbol))
        return SequenceCall{generator, use,
                            builtin->sequence_in(get_func_namespace(function->funcid)),
                            builtin->scheme.layout};

    SequenceCall call{generator, use};
    if (function->funcid == F_NEXTVAL)
        call.source = nextval;
    else if (symbol == "idgen_sequence_tsid")
        call.source = sequence_tsid;
    else if (symbol != "idgen_snowflake_generate")
        return {};
    call.sequence = DatumGetObjectId(constant_argument(function, 0).value_or(0));
    if (call.source == generator) {
        if (const std::optional<Datum> layout = constant_argument(function, 1))
            call.layout = *pointer_of<Layout>(*layout);
        if (list_length(function->args) == 3)
            call.node = constant_argument(function, 2);
    }
    return call;
}

void collect(Node *node, SequenceCall::Use use, Vector<SequenceCall> &calls) {
    check_stack_depth();
    const std::string_view symbol =
        IsA(node, FuncExpr) ? symbol_of(as<FuncExpr>(node)->funcid) : "";
    if (IsA(node, FuncExpr))
        if (const std::optional<SequenceCall> call = call_by(as<FuncExpr>(node), symbol, use))
            calls.add(*call);

    if (symbol == "idgen_mask")
        use = SequenceCall::Use::masked;
    else if (use == SequenceCall::Use::plain && !cast_operand(node))
        use = SequenceCall::Use::computed;
    any_child(node, [&](Node *child) {
        collect(child, use, calls);
        return false;
    });
}

struct Default {
    Node *tree = nullptr;
    Oid owner = InvalidOid;
};

// What a row of pg_attrdef or pg_type holds, if it still exists.
Default default_of(Oid catalog, Oid object) {
    Default found;
    const auto read = [&](HeapTuple row, TupleDesc description, AttrNumber column) {
        bool is_null = false;
        const Datum value = heap_getattr(row, column, description, &is_null);
        found.tree = is_null ? nullptr : read_tree(value);
    };
    const auto of_column = [&](HeapTuple row, TupleDesc description) {
        read(row, description, Anum_pg_attrdef_adbin);
        const Oid table = reinterpret_cast<Form_pg_attrdef>(GETSTRUCT(row))->adrelid;
        found.owner = GetSysCacheOid1(RELOID, Anum_pg_class_relowner, ObjectIdGetDatum(table));
    };
    const auto of_domain = [&](HeapTuple row, TupleDesc description) {
        read(row, description, Anum_pg_type_typdefaultbin);
        found.owner = reinterpret_cast<Form_pg_type>(GETSTRUCT(row))->typowner;
    };
    if (catalog == AttrDefaultRelationId)
        scan_catalog(catalog, AttrDefaultOidIndexId, {{Anum_pg_attrdef_oid, object}}, of_column);
    else if (catalog == TypeRelationId)
        scan_catalog(catalog, TypeOidIndexId, {{Anum_pg_type_oid, object}}, of_domain);
    return found;
}

// Calls visit(call) for the calls on a sequence in defaults, until one returns true. A table with
// thousands of partitions has as many defaults.
void any_call_in_defaults(Oid sequence, auto visit) {
    bool is_done = false;
    const auto look = [&](HeapTuple row, TupleDesc) {
        const auto *dependent = reinterpret_cast<Form_pg_depend>(GETSTRUCT(row));
        const auto [tree, owner] =
            is_done ? Default{} : default_of(dependent->classid, dependent->objid);
        bool missing = false;
        if (!tree ||
            pg_class_aclcheck_ext(sequence, owner, ACL_USAGE | ACL_UPDATE, &missing) != ACLCHECK_OK)
            return;
        for (const SequenceCall &call : calls_in(tree))
            is_done = is_done || (call.sequence == sequence && visit(call));
    };
    scan_catalog(
        DependRelationId, DependReferenceIndexId,
        {{Anum_pg_depend_refclassid, RelationRelationId}, {Anum_pg_depend_refobjid, sequence}},
        look);
}

} // namespace

std::span<const SequenceCall> calls_in(Node *expression) {
    Vector<SequenceCall> calls;
    if (expression)
        collect(expression, SequenceCall::Use::plain, calls);
    return calls.items();
}

std::span<const SequenceCall> calls_in_defaults(Oid sequence) {
    Vector<SequenceCall> calls;
    Oid table = InvalidOid;
    int32 column = 0;
    if (sequenceIsOwned(sequence, DEPENDENCY_INTERNAL, &table, &column))
        calls.add({SequenceCall::Source::nextval, SequenceCall::Use::plain, sequence});

    any_call_in_defaults(sequence, [&calls](const SequenceCall &call) {
        calls.add(call);
        return false;
    });
    return calls.items();
}

std::optional<Layout> other_layout_in_defaults(Oid sequence, const Layout &layout) {
    std::optional<Layout> other;
    any_call_in_defaults(sequence, [&](const SequenceCall &call) {
        if (call.source != SequenceCall::Source::generator)
            return false;
        other = call.layout == layout ? std::nullopt : call.layout;
        return !other;
    });
    return other;
}

} // namespace idgen
