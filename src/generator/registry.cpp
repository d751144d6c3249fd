#include "generator/registry.h"

#include "core/format/layout_presets.h"
#include "core/format/shortid.h"
#include "core/gen/wide.h"
#include "generator/user_handles.h"
#include "pg/catalog.h"

extern "C" {
#include "utils/inval.h"
}

namespace idgen {

// Unlike a bigint, a tsid is unsigned, and keeps ascending when its top bit is set.
constinit Generator tsid_generator{"idgen_tsid_seq",
                                   {tsid_layout, Grid::of(tsid_layout, UINT64_MAX)}};

constinit Generator snowflake_generator{"idgen_snowflake_seq",
                                        {twitter_layout, snowflake_grid(twitter_layout)}};

constinit Generator wide_generator{
    "idgen_wide_seq",
    {.layout = wide_layout, .grid = Grid::of(wide_layout, UINT64_MAX), .on_standby = true}};

// Its counters start at 0, because a small counter makes a short id.
constinit Generator shortid_generator{
    "idgen_shortid_seq", {shortid::layout, Grid::of(shortid::layout, UINT64_MAX, false)}};

namespace {

constexpr std::array own{&tsid_generator, &snowflake_generator, &wide_generator,
                         &shortid_generator};

// ALTER, DROP, GRANT and REVOKE on a sequence all invalidate its relcache entry, as does rolling
// them back. InvalidOid stands for every relation.
void on_relation_change(Datum, Oid relation) {
    for (Generator *generator : own)
        if (!OidIsValid(relation) || generator->sequence() == relation)
            generator->invalidate();
    invalidate_user_generators(relation);
}

void on_role_change(Datum, compat::CacheId, uint32) { invalidate_user_generators(InvalidOid); }

} // namespace

std::span<Generator *const> own_generators() { return own; }

const Generator *own_generator(FunctionCallInfo caller, Oid sequence) {
    for (const Generator *generator : own)
        if (OidIsValid(sequence) && generator->sequence_in(schema_of(caller)) == sequence)
            return generator;
    return nullptr;
}

void watch_catalogs() {
    static bool watching = false;
    if (watching)
        return;
    CacheRegisterRelcacheCallback(on_relation_change, 0);
    // The caches on which the server's own record of a role's memberships depends (initialize_acl).
    for (const SysCacheIdentifier cache : {AUTHMEMROLEMEM, AUTHOID, DATABASEOID})
        CacheRegisterSyscacheCallback(cache, on_role_change, 0);
    watching = true;
}

} // namespace idgen
