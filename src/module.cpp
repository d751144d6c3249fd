// What the server calls when it loads the library.
#include "generator/node.h"
#include "generator/registry.h"
#include "generator/standby.h"
#include "pg/shared_memory.h"
#include "planner/conditions.h"

extern "C" {
PG_MODULE_MAGIC_EXT(.name = "idgen", .version = IDGEN_VERSION);

PGDLLEXPORT void _PG_init(); // NOLINT(readability-*)
}

void _PG_init() {
    using namespace idgen;
    // Otherwise shared memory is taken at first use, so preloading is never required.
    if (process_shared_preload_libraries_in_progress)
        reserve_shared_memory();
    define_node_setting();
    watch_transactions();
    watch_generators();
    watch_conditions();
}
