#include "generator/registry.h"

#include "pg/layout_datum.h"

extern "C" {
#include "utils/hsearch.h"
#include "utils/inval.h"
}

namespace idgen {

constinit Generator tsid_generator{builtin_tsid};
constinit Generator snowflake_generator{builtin_snowflake};
constinit Generator wide_generator{builtin_wide};
constinit Generator shortid_generator{builtin_shortid};

constinit std::array<UserGenerator *, 64> registry_detail::recent{};

namespace {

// Handles are not removed when their sequences are dropped. To bound their memory, the whole table
// is discarded when it reaches this size. That is safe, since a handle is only a cache.
constexpr long most_handles = 4096;

HTAB *handles = nullptr;

void forget_handles() {
    HASHCTL options{.keysize = sizeof(Oid), .entrysize = sizeof(UserGenerator)};
    HTAB *fresh = hash_create("idgen generators", 16, &options, HASH_ELEM | HASH_BLOBS);
    registry_detail::recent.fill(nullptr);
    hash_destroy(handles);
    handles = fresh;
}

// InvalidOid stands for every sequence.
void invalidate_user_generators(Oid sequence) {
    if (!handles)
        return;
    if (OidIsValid(sequence)) {
        if (void *handle = hash_search(handles, &sequence, HASH_FIND, nullptr))
            static_cast<UserGenerator *>(handle)->generator.invalidate();
        return;
    }
    HASH_SEQ_STATUS scan;
    hash_seq_init(&scan, handles);
    while (void *handle = hash_seq_search(&scan))
        static_cast<UserGenerator *>(handle)->generator.invalidate();
}

// ALTER, DROP, GRANT and REVOKE on a sequence all invalidate its relcache entry, as does rolling
// them back.
void on_relation_change(Datum, Oid relation) {
    defaults_version++;
    for (Generator *generator :
         {&tsid_generator, &snowflake_generator, &wide_generator, &shortid_generator})
        if (!OidIsValid(relation) || generator->sequence() == relation)
            generator->invalidate();
    invalidate_user_generators(relation);
}

void on_role_change(Datum, compat::CacheId, uint32) { invalidate_user_generators(InvalidOid); }

} // namespace

UserGenerator &registry_detail::find(Oid sequence, Oid role, const Layout &layout) {
    if (const char *reason = why_not_ascending(layout))
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("layout \"%s\" cannot generate ascending ids", layout_text(layout)),
                        errdetail("%s", reason)));
    if (!handles || hash_get_num_entries(handles) >= most_handles)
        forget_handles();

    bool found = false;
    auto *handle =
        static_cast<UserGenerator *>(hash_search(handles, &sequence, HASH_ENTER, &found));
    if (!found || handle->role != role || handle->generator.scheme().layout != layout)
        new (handle) UserGenerator{sequence, role, Composer{layout},
                                   Generator{sequence, {layout, snowflake_grid(layout)}}};
    recent[sequence % recent.size()] = handle;
    return *handle;
}

void watch_generators() {
    CacheRegisterRelcacheCallback(on_relation_change, 0);
    CacheRegisterSyscacheCallback(
        TYPEOID, [](Datum, compat::CacheId, uint32) { defaults_version++; }, 0);
    // The caches on which the server's own record of a role's memberships depends (initialize_acl).
    for (const SysCacheIdentifier cache : {AUTHMEMROLEMEM, AUTHOID, DATABASEOID})
        CacheRegisterSyscacheCallback(cache, on_role_change, 0);
}

} // namespace idgen
