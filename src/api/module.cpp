// What the server calls when it loads the library.
#include "pg/generator/startup.h"
#include "pg/key/twin_lists.h"
#include "pg/remembered.h"

extern "C" {
PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(); // NOLINT(readability-*)
}

void _PG_init() {
    idgen::prepare_generators();
    idgen::watch_definitions();
    idgen::watch_for_lists();
}
