// Reading the catalogs.
#pragma once

#include "pg/server.h"

extern "C" {
#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "access/transam.h"
#include "catalog/pg_proc_d.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
}

namespace idgen {

// The extension's schema, given one of its functions that is running.
inline Oid schema_of(FunctionCallInfo caller) { return get_func_namespace(caller->flinfo->fn_oid); }

// The C symbol of a function, or nothing. Ours are known by their symbols, which never change and
// which only a superuser can declare.
inline std::string_view symbol_of(Oid function) {
    char *library = nullptr;
    char *symbol = nullptr;
    if (function >= FirstNormalObjectId &&
        SearchSysCacheExists1(PROCOID, ObjectIdGetDatum(function)))
        fmgr_symbol(function, &library, &symbol);
    return library ? symbol : "";
}

// The function with exactly these arguments, or InvalidOid.
inline Oid function_in(Oid schema, const char *name, std::initializer_list<Oid> arguments) {
    const oidvector *types = buildoidvector(arguments.begin(), static_cast<int>(arguments.size()));
    return GetSysCacheOid3(PROCNAMEARGSNSP, Anum_pg_proc_oid, CStringGetDatum(name),
                           PointerGetDatum(types), ObjectIdGetDatum(schema));
}

// The caller releases it.
inline HeapTuple catalog_tuple(SysCacheIdentifier cache, Oid object) {
    HeapTuple tuple = SearchSysCache1(cache, ObjectIdGetDatum(object));
    if (!tuple)
        elog(ERROR, "cache lookup failed for object %u", object);
    return tuple;
}

// A copy of the fixed part of an object's row.
template <class Row> Row catalog_row(SysCacheIdentifier cache, Oid object) {
    HeapTuple tuple = catalog_tuple(cache, object);
    const Row row = *reinterpret_cast<Row *>(GETSTRUCT(tuple));
    ReleaseSysCache(tuple);
    return row;
}

// A column of an index, and the OID that it must hold.
struct OidKey {
    AttrNumber column;
    Oid value;
};

// Calls visit(tuple, description) for each matching row, as of now unless a snapshot is given.
template <size_t N>
void scan_catalog(Oid catalog_id, Oid index, const OidKey (&wanted)[N], auto visit,
                  Snapshot snapshot = nullptr) {
    std::array<ScanKeyData, N> keys;
    for (size_t i = 0; i < N; i++)
        ScanKeyInit(&keys[i], wanted[i].column, BTEqualStrategyNumber, F_OIDEQ,
                    ObjectIdGetDatum(wanted[i].value));
    Relation catalog = table_open(catalog_id, AccessShareLock);
    SysScanDesc scan = systable_beginscan(catalog, index, true, snapshot, N, keys.data());
    while (HeapTuple tuple = systable_getnext(scan))
        visit(tuple, RelationGetDescr(catalog));
    systable_endscan(scan);
    table_close(catalog, AccessShareLock);
}

} // namespace idgen
