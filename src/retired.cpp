// C symbols that only the scripts of earlier releases name. pg_upgrade needs each of them, and so
// does a database between the restart and its ALTER EXTENSION idgen UPDATE.
#include "pg/function.h"

// The symbol `old` does what `present` does.
#define IDGEN_ALIAS(old, present)                                                                  \
    extern "C" PGDLLEXPORT Datum idgen_##present(PG_FUNCTION_ARGS);                                \
    IDGEN_EXPORT(old, idgen_##present)

namespace idgen {

// It has the first five columns, and a second argument that is not needed.
IDGEN_ALIAS(generator_status, generator_row)

IDGEN_ALIAS(draws, sequence_calls)
IDGEN_ALIAS(twin_eq_support, twin_support)

} // namespace idgen
