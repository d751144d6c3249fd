#include "pg/shared_memory.h"

extern "C" {
#include "storage/ipc.h"
#include "storage/shmem.h"
#include "utils/memutils.h"
}

namespace idgen {
namespace {

// Libraries with different shared memory must never generate side by side, since neither would see
// the other's ids. Those before 2.0.0 ask for this name with another size, which the server refuses
// to whichever comes second. Later ones keep the name and the size, and compare `layout`.
constexpr const char *anchor_name = "idgen slots 1";
constexpr size_t anchor_size = 128;

// Raise it with any change to what is in shared memory.
constexpr uint32 shared_layout = 3;

struct Anchor {
    uint32 layout;
    int tranche;
    dsa_handle area;
    std::array<dsa_pointer, 3> parts; // by SharedPart
};
static_assert(sizeof(Anchor) <= anchor_size);

Anchor *anchor = nullptr;
dsa_area *area = nullptr;

int describe_other_release() {
    errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE);
    errmsg("another release of idgen is in use in this server");
    errdetail("Its ids and those of this release would not be kept apart.");
    return errhint("Restart the server.");
}

// Rewords the two errors of ShmemInitStruct(). It has no SQLSTATE for a wrong size.
void explain_failure(void *) {
    if (geterrcode() == ERRCODE_INTERNAL_ERROR)
        describe_other_release();
    else if (geterrcode() == ERRCODE_OUT_OF_MEMORY)
        errhint("The table of locks has used up the server's spare memory before idgen could take "
                "its few bytes. Restart the server. To prevent this, raise "
                "max_locks_per_transaction or add idgen to shared_preload_libraries.");
}

// The server keeps 100 kB spare in its main segment (CalculateShmemSize). The caller holds
// AddinShmemInitLock.
Anchor *find_anchor() {
    ErrorContextCallback context{error_context_stack, explain_failure, nullptr};
    error_context_stack = &context;
    bool found = false;
    auto *shared = static_cast<Anchor *>(ShmemInitStruct(anchor_name, anchor_size, &found));
    error_context_stack = context.previous;
    if (!found)
        *shared = {.layout = shared_layout};
    if (shared->layout != shared_layout)
        ereport(ERROR, describe_other_release());
    return shared;
}

void attach_area() {
    if (!anchor)
        anchor = find_anchor();
    if (anchor->area == DSM_HANDLE_INVALID) {
        // Reuse the tranche of an earlier attempt that failed. From PostgreSQL 19 on their number
        // is limited, so repeated failures could use them all up.
        if (anchor->tranche == 0)
            anchor->tranche = compat::new_tranche("idgen");
        area = dsa_create(anchor->tranche);
        dsa_pin(area);
        anchor->area = dsa_get_handle(area);
    } else {
        area = dsa_attach(anchor->area);
    }
    dsa_pin_mapping(area);
    compat::name_tranche(anchor->tranche, "idgen");
}

// Segments start on a cache line, so every process rounds to the same byte.
void *aligned_address(dsa_pointer part) {
    return reinterpret_cast<void *>(CACHELINEALIGN(dsa_get_address(area, part)));
}

} // namespace

void *find_shared(SharedPart part, size_t size, void (*initialize)(void *)) {
    MemoryContext previous = MemoryContextSwitchTo(TopMemoryContext);
    LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
    if (!area)
        attach_area();
    dsa_pointer &pointer = anchor->parts[static_cast<size_t>(part)];
    if (!DsaPointerIsValid(pointer)) {
        const dsa_pointer made = dsa_allocate0(area, size + PG_CACHE_LINE_SIZE);
        initialize(aligned_address(made));
        pointer = made;
    }
    LWLockRelease(AddinShmemInitLock);
    MemoryContextSwitchTo(previous);
    return aligned_address(pointer);
}

dsa_area *shared_area() { return area; }

int shared_tranche() { return anchor->tranche; }

void reserve_shared_memory() {
    static const shmem_startup_hook_type next = shmem_startup_hook;
    shmem_startup_hook = [] {
        if (next)
            next();
        LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
        anchor = find_anchor();
        LWLockRelease(AddinShmemInitLock);
    };
}

} // namespace idgen
