#include "generator/startup.h"

#include "generator/node.h"
#include "generator/standby.h"
#include "generator/table.h"

extern "C" {
#include "storage/ipc.h"
}

namespace idgen {

// Shared memory is attached at first use, so preloading is never required.
void prepare_generators() {
    watch_for_read_only_leader();
    define_node_setting();
    // In single-user mode, 19 does not let an anchor be found a second time.
    if (!process_shared_preload_libraries_in_progress || !IsPostmasterEnvironment)
        return;
    static shmem_startup_hook_type next = nullptr;
    next = shmem_startup_hook;
    shmem_startup_hook = [] {
        if (next)
            next();
        reserve_anchors();
    };
}

} // namespace idgen
