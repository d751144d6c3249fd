// The extension's own four generators, which every role may use.
#pragma once

#include "core/format/layout_presets.h"
#include "core/format/shortid.h"
#include "core/gen/snowflake.h"
#include "core/gen/wide.h"
#include "pg/catalog.h"

namespace idgen {

// The layout of a generator's ids, and the positions that it may issue.
struct Scheme {
    Layout layout;
    Grid grid;
    bool on_standby = false; // whether they have enough random bits to do without a lease
};

struct Builtin {
    const char *sequence_name;
    Scheme scheme;

    // The name is looked up in the extension's schema, never along the search path. Nobody can put
    // another relation there instead: only a superuser owns it, and it cannot be dropped by itself.
    // It is InvalidOid in a database whose version of the extension is older than the generator.
    Oid sequence_in(Oid schema) const { return get_relname_relid(sequence_name, schema); }
};

// It ends in 2089, before its ids would turn negative in a bigint column.
inline constexpr Builtin builtin_tsid{"idgen_tsid_seq", {tsid_layout, snowflake_grid(tsid_layout)}};

inline constexpr Builtin builtin_snowflake{"idgen_snowflake_seq",
                                           {twitter_layout, snowflake_grid(twitter_layout)}};

inline constexpr Builtin builtin_wide{
    "idgen_wide_seq",
    {.layout = wide_layout, .grid = Grid::of(wide_layout, UINT64_MAX), .on_standby = true}};

// Its counters start at 0, because a small counter makes a short id.
inline constexpr Builtin builtin_shortid{
    "idgen_shortid_seq", {shortid::layout, Grid::of(shortid::layout, UINT64_MAX, false)}};

inline constexpr std::array builtins{&builtin_tsid, &builtin_snowflake, &builtin_wide,
                                     &builtin_shortid};

// The one that has this sequence, or null. `caller` is the SQL function that is running.
inline const Builtin *builtin_of(FunctionCallInfo caller, Oid sequence) {
    const Oid schema = schema_of(caller);
    for (const Builtin *builtin : builtins)
        if (OidIsValid(sequence) && builtin->sequence_in(schema) == sequence)
            return builtin;
    return nullptr;
}

} // namespace idgen
