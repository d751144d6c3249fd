#include "planner/objects.h"

#include "core/format/typeid.h"
#include "pg/catalog.h"

extern "C" {
#include "catalog/pg_type.h"
#include "utils/typcache.h"
}

namespace idgen {

const char *type_name(Oid type) {
    const auto row = catalog_row<FormData_pg_type>(TYPEOID, type);
    return pstrdup(NameStr(row.typname));
}

Oid sibling_function(Oid known, const char *name, std::initializer_list<Oid> arguments) {
    const Oid function = function_in(get_func_namespace(known), name, arguments);
    if (!OidIsValid(function))
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
                        errmsg("function \"%s\" of extension \"idgen\" does not exist", name),
                        errhint("If it was renamed or moved, undo that.")));
    return function;
}

Oid sibling_type(Oid known, const char *name) {
    return get_func_rettype(sibling_function(known, psprintf("%s_in", name), {CSTRINGOID}));
}

Oid btree_operator(Oid type, int strategy) {
    return get_opfamily_member(lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf, type,
                               type, static_cast<int16>(strategy));
}

// The types that have a time are those with our estimator.
Oid timestamp_function(Oid known, Oid type) {
    if (symbol_of(get_oprrest(btree_operator(type, BTLessStrategyNumber))) != "idgen_range_sel")
        return InvalidOid;
    return sibling_function(known, psprintf("%s_timestamp", type_name(type)), {type});
}

Compared compared_by(Oid function) {
    const std::string_view support = symbol_of(get_func_support(function));
    if (support == "idgen_twin_support_v2")
        return Compared::twins;
    return support == "idgen_time_support_v2" ? Compared::key_and_time : Compared::other;
}

int strategy_of(Oid function) {
    constexpr std::array suffixes{"_lt", "_le", "_eq", "_ge", "_gt"};
    const std::string_view name = get_func_name(function);
    for (size_t i = 0; i < suffixes.size(); i++)
        if (name.ends_with(suffixes[i]))
            return static_cast<int>(i) + 1;
    return InvalidStrategy;
}

Oid time_bound_function(Oid known, Oid type, bool greatest) {
    const char *key = type_name(type);
    const char *name = psprintf("%s_time_%s", key, greatest ? "high" : "low");
    return strcmp(key, Typeid::name) == 0
               ? sibling_function(known, name, {TIMESTAMPTZOID, INT4OID, TEXTOID})
               : sibling_function(known, name, {TIMESTAMPTZOID, INT4OID});
}

} // namespace idgen
