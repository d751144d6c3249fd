#include "pg/planner.h"

extern "C" {
#include "access/htup_details.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "utils/syscache.h"
}

namespace idgen {

const char *type_name(Oid type) {
    HeapTuple row = SearchSysCache1(TYPEOID, ObjectIdGetDatum(type));
    if (!row)
        elog(ERROR, "cache lookup failed for type %u", type);
    const char *name = pstrdup(NameStr(reinterpret_cast<Form_pg_type>(GETSTRUCT(row))->typname));
    ReleaseSysCache(row);
    return name;
}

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
