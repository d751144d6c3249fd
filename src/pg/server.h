// The server's basic headers, and every difference between PostgreSQL 14 and 19 that idgen meets.
//
// An error jumps over C++ frames, so nothing on this side may own anything that needs a destructor.
#pragma once

// Every standard header that idgen uses goes first, because port.h redefines names that they use,
// such as snprintf. scripts/lint checks that the list is complete.
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <charconv>
#include <cmath>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <memory>
#include <new>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include <unistd.h>

// idgen hides its symbols on every version. The server marks entry points only from 16 on.
#define PGDLLEXPORT __attribute__((visibility("default")))

extern "C" {
#include "postgres.h"

#include "access/transam.h"
#include "access/xlog.h"
#include "catalog/pg_type_d.h"
#include "fmgr.h"
#include "lib/dshash.h"
#include "miscadmin.h"
#include "nodes/nodes.h"
#include "optimizer/pathnode.h"
#include "optimizer/plancat.h"
#include "storage/lwlock.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/guc_tables.h"
#include "utils/rangetypes.h"
#include "utils/rel.h"
#include "utils/sortsupport.h"
#include "utils/syscache.h"
#include "utils/wait_event.h"
#if PG_VERSION_NUM >= 150000
#include "access/xlogrecovery.h"
#endif
#if PG_VERSION_NUM >= 160000
#include "nodes/miscnodes.h"
#include "varatt.h"
#endif
#if PG_VERSION_NUM >= 180000
#include "utils/skipsupport.h"
#endif
}

static_assert(PG_VERSION_NUM >= 140000, "idgen needs PostgreSQL 14 or later");
static_assert(FLOAT8PASSBYVAL, "idgen needs a 64-bit server");

#if PG_VERSION_NUM < 160000
// Before 16 every input error is a hard one.
#define errsave(context, ...) ((void)(context), ({ ereport(ERROR, __VA_ARGS__); }))
#endif

#if PG_VERSION_NUM < 180000
// Before 18 a library has no name or version.
#define PG_MODULE_MAGIC_EXT(...) PG_MODULE_MAGIC
#endif

#ifndef GUC_ALLOW_IN_PARALLEL // came with the minor releases of August 2024
#define GUC_ALLOW_IN_PARALLEL 0
#endif

namespace idgen::compat {

#if PG_VERSION_NUM >= 150000
inline constexpr auto compare_unsigned_datums = ssup_datum_unsigned_cmp;

inline TimeLineID insert_timeline() { return GetWALInsertionTimeLine(); }

inline void reserve_setting_prefix(const char *prefix) { MarkGUCPrefixReserved(prefix); }
#else
inline int compare_unsigned_datums(Datum a, Datum b, SortSupport) {
    return int{a > b} - int{a < b};
}

// Set once RecoveryInProgress() has returned false in this process.
inline TimeLineID insert_timeline() { return ThisTimeLineID; }

inline void reserve_setting_prefix(const char *prefix) { EmitWarningsOnPlaceholders(prefix); }
#endif

#if PG_VERSION_NUM >= 160000
inline const config_generic *find_setting(const char *name) {
    return find_option(name, false, true, ERROR);
}

// A walker of expressions.
inline auto as_callback(auto *callback) { return callback; }

inline bool soft_error_occurred(Node *context) { return SOFT_ERROR_OCCURRED(context); }

inline bool has_new_storage(Relation relation) {
    return relation->rd_firstRelfilelocatorSubid != InvalidSubTransactionId;
}
#else
inline const config_generic *find_setting(const char *name) {
    for (const config_generic *setting :
         std::span(get_guc_variables(), static_cast<size_t>(GetNumConfigOptions())))
        if (pg_strcasecmp(setting->name, name) == 0)
            return setting;
    return nullptr;
}

// Before 16 the server declares a walker as `bool (*)()`. In C that accepts any parameters, but in
// C++ it means none, so a cast is needed.
template <class Result> auto as_callback(Result (*callback)(Node *, void *)) {
    return reinterpret_cast<Result (*)()>(reinterpret_cast<void (*)()>(callback));
}

inline bool soft_error_occurred(Node *) { return false; }

inline bool has_new_storage(Relation relation) {
    return relation->rd_firstRelfilenodeSubid != InvalidSubTransactionId;
}
#endif

#if PG_VERSION_NUM >= 170000
inline dshash_parameters binary_keys(size_t key_size, size_t entry_size, int tranche) {
    return {key_size, entry_size, dshash_memcmp, dshash_memhash, dshash_memcpy, tranche};
}

// The caller holds ProcArrayLock.
inline FullTransactionId latest_completed_xid() { return TransamVariables->latestCompletedXid; }
#else
inline dshash_parameters binary_keys(size_t key_size, size_t entry_size, int tranche) {
    return {key_size, entry_size, dshash_memcmp, dshash_memhash, tranche};
}

inline FullTransactionId latest_completed_xid() { return ShmemVariableCache->latestCompletedXid; }
#endif

// Before 18, a parallel worker takes its leader's settings in a transaction of their own. Starting
// the next one resets transaction_read_only.
inline constexpr bool workers_keep_read_only = PG_VERSION_NUM >= 180000;

// From 18, what a query is grouped by has an entry of its own in the range table.
inline bool is_grouping([[maybe_unused]] const RangeTblEntry *entry) {
#if PG_VERSION_NUM >= 180000
    return entry->rtekind == RTE_GROUP;
#else
    return false;
#endif
}

// With OpenSSL, pg_hmac_init() takes a null key for the last one, which saves two blocks of
// hashing. The server's own HMAC would take it for an empty key.
#ifdef USE_OPENSSL
inline constexpr bool hmac_keeps_its_key = true;
#else
inline constexpr bool hmac_keeps_its_key = false;
#endif

// What pg_stat_activity shows while idgen sleeps.
inline uint32 wait_event() {
#if PG_VERSION_NUM >= 170000
    static uint32 event = 0;
    return event ? event : event = WaitEventExtensionNew("idgen");
#else
    return PG_WAIT_EXTENSION;
#endif
}

#if PG_VERSION_NUM >= 190000
using CacheId = SysCacheIdentifier; // as an invalidation callback gets it
using CodePoint = char32_t;

inline int new_tranche(const char *name) { return LWLockNewTrancheId(name); }
inline void name_tranche(int, const char *) {}

inline auto &relation_hook = build_simple_rel_hook;
#else
using CacheId = int;
using CodePoint = unsigned int;

// One process makes a tranche, and every process names it.
inline int new_tranche(const char *) { return LWLockNewTrancheId(); }
inline void name_tranche(int tranche, const char *name) { LWLockRegisterTranche(tranche, name); }

// The planner calls it for each table, with its PlannerInfo first.
inline auto &relation_hook = get_relation_info_hook;
#endif

// The int8range from `first` to `last`, both included.
inline Datum bigint_range(Datum first, Datum last) {
    TypeCacheEntry *type = lookup_type_cache(INT8RANGEOID, TYPECACHE_RANGE_INFO);
    RangeBound lower{.val = first, .inclusive = true, .lower = true};
    RangeBound upper{.val = last, .inclusive = true};
#if PG_VERSION_NUM >= 160000
    return PointerGetDatum(make_range(type, &lower, &upper, false, nullptr));
#else
    return PointerGetDatum(make_range(type, &lower, &upper, false));
#endif
}

// Fills in the argument of a btree skip support function, which only 18 and later call.
#if PG_VERSION_NUM >= 180000
inline void set_skip_support(Datum argument, Datum low, Datum high, SkipSupportIncDec decrement,
                             SkipSupportIncDec increment) {
    *reinterpret_cast<SkipSupport>(argument) = {low, high, decrement, increment};
}
#else
inline void set_skip_support(Datum, Datum, Datum, auto, auto) {}
#endif

} // namespace idgen::compat
