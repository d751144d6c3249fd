// What the server calls when it loads the library.
#include "generator/startup.h"
#include "planner/lists.h"
#include "planner/remembered.h"

extern "C" {
PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(); // NOLINT(readability-*)
}

void _PG_init() {
    idgen::prepare_generators();
    idgen::watch_definitions();
    idgen::watch_for_lists();
}
