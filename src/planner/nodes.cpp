#include "planner/nodes.h"

#include "pg/catalog.h"

extern "C" {
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
}

namespace idgen {
namespace {

int find_strategy(Oid function) {
    constexpr std::array suffixes{"_lt", "_le", "_eq", "_ge", "_gt"};
    const std::string_view name = get_func_name(function);
    for (size_t i = 0; i < suffixes.size(); i++)
        if (name.ends_with(suffixes[i]))
            return static_cast<int>(i) + 1;
    return InvalidStrategy;
}

Oid find_operator(Oid type, int strategy) {
    return get_opfamily_member(lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf, type,
                               type, static_cast<int16>(strategy));
}

} // namespace

// evaluate_expr() would do, but it sets up an executor, which takes longer than the call.
Expr *folded(Expr *call) {
    const auto *function = as<FuncExpr>(call);
    LOCAL_FCINFO(info, 3);
    FmgrInfo callee;
    InitFunctionCallInfoData(*info, &callee, 0, InvalidOid, nullptr, nullptr);
    for (; info->nargs < list_length(function->args); info->nargs++) {
        const auto *argument = as<Const>(operand(function->args, info->nargs));
        if (!IsA(argument, Const))
            return call;
        if (argument->constisnull)
            return make_constant(function->funcresulttype, 0, true);
        info->args[info->nargs] = {argument->constvalue, false};
    }
    fmgr_info(function->funcid, &callee);
    const Datum value = FunctionCallInvoke(info);
    return make_constant(function->funcresulttype, value, info->isnull);
}

const char *type_name(Oid type) {
    const auto row = catalog_row<FormData_pg_type>(TYPEOID, type);
    return pstrdup(NameStr(row.typname));
}

int strategy_of(Oid function) { return remembered<find_strategy>(function); }

Oid btree_operator(Oid type, int strategy) { return remembered<find_operator>(type, strategy); }

Oid sibling_function(Oid known, const char *name, std::initializer_list<Oid> arguments) {
    const oidvector *types = buildoidvector(arguments.begin(), static_cast<int>(arguments.size()));
    const Oid function =
        GetSysCacheOid3(PROCNAMEARGSNSP, Anum_pg_proc_oid, CStringGetDatum(name),
                        PointerGetDatum(types), ObjectIdGetDatum(get_func_namespace(known)));
    if (!OidIsValid(function))
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
                        errmsg("function \"%s\" of extension \"idgen\" does not exist", name),
                        errhint("If it was renamed or moved, undo that.")));
    return function;
}

} // namespace idgen
