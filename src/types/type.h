// Exports a format as a SQL type. Each macro matches the file of its name in src/sql/template.
#pragma once

#include "pg/function.h"
#include "types/binary_io.h"
#include "types/generate.h"
#include "types/gin.h"
#include "types/gist.h"
#include "types/order.h"
#include "types/reading.h"
#include "types/text_io.h"
#include "types/time.h"

// For key.sql.
#define IDGEN_GIST(type, F)                                                                        \
    IDGEN_EXPORT(type##_gist_consistent, Gist<F>::consistent)                                      \
    IDGEN_EXPORT(type##_gist_union, Gist<F>::make_union)                                           \
    IDGEN_EXPORT(type##_gist_compress, Gist<F>::compress)                                          \
    IDGEN_EXPORT(type##_gist_penalty, Gist<F>::penalty)                                            \
    IDGEN_EXPORT(type##_gist_picksplit, Gist<F>::picksplit)                                        \
    IDGEN_EXPORT(type##_gist_same, Gist<F>::same)                                                  \
    IDGEN_EXPORT(type##_gist_fetch, Gist<F>::fetch)                                                \
    IDGEN_EXPORT(type##_gist_sortsupport, Gist<F>::sortsupport)

// For key.sql.
#define IDGEN_GIN(type, F)                                                                         \
    IDGEN_EXPORT(type##_gin_extract_value, Gin<F>::extract_value)                                  \
    IDGEN_EXPORT(type##_gin_extract_query, Gin<F>::extract_query)                                  \
    IDGEN_EXPORT(type##_gin_consistent, Gin<F>::consistent)                                        \
    IDGEN_EXPORT(type##_gin_compare_partial, Gin<F>::compare_partial)

// For key.sql. A function whose value changes takes a new symbol, which has `version` at its end.
#define IDGEN_TEXT(type, F, version)                                                               \
    IDGEN_EXPORT(type##_in##version, key_in<F>)                                                    \
    IDGEN_EXPORT(type##_out##version, key_out<F>)                                                  \
    IDGEN_EXPORT(type##_from_text##version, key_from_text<F>)                                      \
    IDGEN_EXPORT(type##_to_text##version, key_to_text<F>)

// For key.sql.
#define IDGEN_KEY_BUT_TEXT(type, F)                                                                \
    static const KeyReader type##_reader{read_as<F>};                                              \
    IDGEN_EXPORT(type##_recv, key_recv<F>)                                                         \
    IDGEN_EXPORT(type##_send, key_send<F>)                                                         \
    IDGEN_EXPORT(type##_try_v3, key_try<F>)                                                        \
    IDGEN_EXPORT_INLINABLE(type##_eq, key_is<F, std::equal_to<>>)                                  \
    IDGEN_EXPORT_INLINABLE(type##_ne, key_is<F, std::not_equal_to<>>)                              \
    IDGEN_EXPORT_INLINABLE(type##_lt, key_is<F, std::less<>>)                                      \
    IDGEN_EXPORT_INLINABLE(type##_le, key_is<F, std::less_equal<>>)                                \
    IDGEN_EXPORT_INLINABLE(type##_gt, key_is<F, std::greater<>>)                                   \
    IDGEN_EXPORT_INLINABLE(type##_ge, key_is<F, std::greater_equal<>>)                             \
    IDGEN_EXPORT_INLINABLE(type##_cmp, key_cmp<F>)                                                 \
    IDGEN_EXPORT_INLINABLE(type##_smaller, key_pick<F, std::less<>>)                               \
    IDGEN_EXPORT_INLINABLE(type##_larger, key_pick<F, std::greater<>>)                             \
    IDGEN_EXPORT_INLINABLE(type##_hash, key_hash<F>)                                               \
    IDGEN_EXPORT_INLINABLE(type##_hash_extended, key_hash_extended<F>)                             \
    IDGEN_EXPORT(type##_sortsupport, key_sortsupport<F>)                                           \
    IDGEN_GIST(type, F)                                                                            \
    IDGEN_GIN(type, F)

// key.sql
#define IDGEN_KEY(type, F)                                                                         \
    IDGEN_KEY_BUT_TEXT(type, F)                                                                    \
    IDGEN_TEXT(type, F, )

// fixed_key.sql
#define IDGEN_FIXED_KEY(type, F)                                                                   \
    IDGEN_KEY(type, F)                                                                             \
    IDGEN_EXPORT(type##_skipsupport, key_skipsupport<F>)

// bytea_casts.sql
#define IDGEN_BYTEA_CASTS(type, F)                                                                 \
    IDGEN_EXPORT(type##_from_bytea, key_from_bytea<F>)                                             \
    IDGEN_EXPORT(type##_to_bytea, key_to_bytea<F>)

// time_comparisons.sql, both ways round.
#define IDGEN_TIME_COMPARISONS(type, F, version)                                                   \
    IDGEN_EXPORT(type##_timestamptz_lt##version, key_time_is<F, 0, std::less<>>)                   \
    IDGEN_EXPORT(type##_timestamptz_le##version, key_time_is<F, 0, std::less_equal<>>)             \
    IDGEN_EXPORT(type##_timestamptz_gt##version, key_time_is<F, 0, std::greater<>>)                \
    IDGEN_EXPORT(type##_timestamptz_ge##version, key_time_is<F, 0, std::greater_equal<>>)          \
    IDGEN_EXPORT(timestamptz_##type##_lt##version, key_time_is<F, 1, std::less<>>)                 \
    IDGEN_EXPORT(timestamptz_##type##_le##version, key_time_is<F, 1, std::less_equal<>>)           \
    IDGEN_EXPORT(timestamptz_##type##_gt##version, key_time_is<F, 1, std::greater<>>)              \
    IDGEN_EXPORT(timestamptz_##type##_ge##version, key_time_is<F, 1, std::greater_equal<>>)

// time.sql. A third argument is the version.
#define IDGEN_TIME(type, F, ...)                                                                   \
    IDGEN_EXPORT(type##_timestamp##__VA_ARGS__, key_timestamp<F>)                                  \
    IDGEN_EXPORT(type##_min, key_bound<F, false>)                                                  \
    IDGEN_EXPORT(type##_max, key_bound<F, true>)                                                   \
    IDGEN_TIME_COMPARISONS(type, F, __VA_ARGS__)                                                   \
    IDGEN_EXPORT(type##_time_low, key_time_bound<F, false>)                                        \
    IDGEN_EXPORT(type##_time_high, key_time_bound<F, true>)

// wide.sql and settled.sql
#define IDGEN_WIDE(type, F)                                                                        \
    IDGEN_EXPORT(type##_generate, key_generate<F>)                                                 \
    IDGEN_EXPORT(type##_settled, key_settled<F>)                                                   \
    IDGEN_EXPORT(type##_generate_at, key_generate_at<F>)
