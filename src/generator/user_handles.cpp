#include "generator/user_handles.h"

#include "pg/layout_datum.h"

#include <new>

extern "C" {
#include "utils/hsearch.h"
}

namespace idgen {

constinit std::array<UserGenerator *, 64> user_detail::recent{};

namespace {

// A handle is only a cache. Past this many, all are forgotten, and with them the dropped ones.
constexpr long most_handles = 4096;

HTAB *handles = nullptr;

void start_afresh() {
    HASHCTL options{.keysize = sizeof(Oid), .entrysize = sizeof(UserGenerator)};
    HTAB *fresh = hash_create("idgen generators", 16, &options, HASH_ELEM | HASH_BLOBS);
    user_detail::recent.fill(nullptr);
    hash_destroy(handles);
    handles = fresh;
}

} // namespace

UserGenerator &user_detail::find(Oid sequence, Oid role, const Layout &layout) {
    if (const char *reason = why_not_ascending(layout))
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("layout \"%s\" cannot generate ascending ids", layout_text(layout)),
                        errdetail("%s", reason)));
    if (!handles || hash_get_num_entries(handles) >= most_handles)
        start_afresh();

    bool found = false;
    auto *handle =
        static_cast<UserGenerator *>(hash_search(handles, &sequence, HASH_ENTER, &found));
    if (!found || handle->role != role || handle->generator.scheme().layout != layout)
        new (handle) UserGenerator{sequence, role, Composer{layout},
                                   Generator{sequence, {layout, snowflake_grid(layout)}}};
    recent[sequence % recent.size()] = handle;
    return *handle;
}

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

} // namespace idgen
