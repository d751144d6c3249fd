#include "generator/defaults.h"

#include "generator/registry.h"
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

const Generator *own_generator_behind(std::string_view symbol) {
    if (symbol == "idgen_tsid_generate")
        return &tsid_generator;
    if (symbol == "idgen_snowflake_generate_default")
        return &snowflake_generator;
    return symbol == "idgen_shortid_generate" ? &shortid_generator : nullptr;
}

// The n-th argument of a call, however it was passed, if it is a constant and not NULL.
std::optional<Datum> constant_argument(const FuncExpr *call, int n) {
    HeapTuple function = catalog_tuple(PROCOID, call->funcid);
    const List *arguments =
        expand_function_arguments(call->args, false, call->funcresulttype, function);
    ReleaseSysCache(function);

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

std::optional<Draw> draw_by(const FuncExpr *call, std::string_view symbol, Draw::Use use) {
    using enum Draw::Source;
    if (const Generator *own = own_generator_behind(symbol))
        return Draw{generator, use, own->sequence_in(get_func_namespace(call->funcid)),
                    own->scheme().layout};

    Draw draw{generator, use};
    if (call->funcid == F_NEXTVAL)
        draw.source = nextval;
    else if (symbol == "idgen_sequence_tsid")
        draw.source = sequence_tsid;
    else if (symbol != "idgen_snowflake_generate")
        return {};
    draw.sequence = DatumGetObjectId(constant_argument(call, 0).value_or(0));
    if (draw.source == generator) {
        const std::optional<Datum> layout = constant_argument(call, 1);
        const std::optional<Datum> node =
            list_length(call->args) == 3 ? constant_argument(call, 2) : Int64GetDatum(-1);
        if (layout && node) {
            draw.layout = *pointer_of<Layout>(*layout);
            draw.node = DatumGetInt64(*node);
        }
    }
    return draw;
}

void collect(Node *node, Draw::Use use, Vector<Draw> &draws) {
    check_stack_depth();
    const std::string_view symbol =
        IsA(node, FuncExpr) ? symbol_of(as<FuncExpr>(node)->funcid) : "";
    if (IsA(node, FuncExpr))
        if (const std::optional<Draw> draw = draw_by(as<FuncExpr>(node), symbol, use))
            draws.add(*draw);

    if (symbol == "idgen_mask")
        use = Draw::Use::masked;
    else if (use == Draw::Use::plain && !cast_operand(node))
        use = Draw::Use::computed;
    any_child(node, [&](Node *child) {
        collect(child, use, draws);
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

} // namespace

std::span<const Draw> draws_in(Node *expression) {
    Vector<Draw> draws;
    if (expression)
        collect(expression, Draw::Use::plain, draws);
    return draws.items();
}

std::span<const Draw> default_draws_from(Oid sequence) {
    Vector<Draw> draws;
    Oid table = InvalidOid;
    int32 column = 0;
    if (sequenceIsOwned(sequence, DEPENDENCY_INTERNAL, &table, &column))
        draws.add({Draw::Source::nextval, Draw::Use::plain, sequence});

    const auto look = [&](HeapTuple row, TupleDesc) {
        const auto *dependent = reinterpret_cast<Form_pg_depend>(GETSTRUCT(row));
        const auto [tree, owner] = default_of(dependent->classid, dependent->objid);
        bool missing = false;
        if (!tree ||
            pg_class_aclcheck_ext(sequence, owner, ACL_USAGE | ACL_UPDATE, &missing) != ACLCHECK_OK)
            return;
        for (Draw draw : draws_in(tree)) {
            draw.owner = owner;
            if (draw.sequence == sequence)
                draws.add(draw);
        }
    };
    scan_catalog(
        DependRelationId, DependReferenceIndexId,
        {{Anum_pg_depend_refclassid, RelationRelationId}, {Anum_pg_depend_refobjid, sequence}},
        look);
    return draws.items();
}

} // namespace idgen
