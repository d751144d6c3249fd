#include "planner/time_operator.h"

#include "core/format/typeid.h"
#include "pg/catalog.h"

namespace idgen {
namespace {

TimeOperator find_time_operator(Oid function) {
    Oid *types = nullptr;
    int count = 0;
    get_func_signature(function, &types, &count);
    const int key_at = types[0] == TIMESTAMPTZOID ? 1 : 0;
    const char *type = type_name(types[key_at]);
    const bool is_typeid = strcmp(type, Typeid::name) == 0;
    const auto end = [=](const char *side) {
        const char *name = psprintf("%s_time_%s", type, side);
        return is_typeid ? sibling_function(function, name, {TIMESTAMPTZOID, INT4OID, TEXTOID})
                         : sibling_function(function, name, {TIMESTAMPTZOID, INT4OID});
    };
    return {.key_at = key_at,
            .strategy = key_at == 0 ? strategy_of(function) : commuted(strategy_of(function)),
            .type = types[key_at],
            .is_typeid = is_typeid,
            .low = end("low"),
            .high = end("high")};
}

End find_end(Oid function) {
    const std::string_view symbol = symbol_of(function);
    return !symbol.starts_with("idgen_")    ? End::none
           : symbol.ends_with("_time_low")  ? End::low
           : symbol.ends_with("_time_high") ? End::high
                                            : End::none;
}

} // namespace

TimeOperator time_operator(Oid function) { return remembered<find_time_operator>(function); }

End end_of(Expr *value) {
    return IsA(value, FuncExpr) ? remembered<find_end>(as<FuncExpr>(value)->funcid) : End::none;
}

} // namespace idgen
