// C symbols that only the scripts of earlier releases name. pg_upgrade needs each of them, and so
// does a database between the restart and its ALTER EXTENSION idgen UPDATE.
#include "pg/function.h"

// The symbol `old` does what `present` does.
#define IDGEN_ALIAS(old, present)                                                                  \
    extern "C" PGDLLEXPORT Datum idgen_##present(PG_FUNCTION_ARGS);                                \
    IDGEN_EXPORT(old, idgen_##present)

extern "C" {
#include "utils/selfuncs.h"
}

namespace idgen {
namespace {

Datum no_support(FunctionCallInfo) { PG_RETURN_DATUM(0); }

Datum usual_estimate(FunctionCallInfo) { PG_RETURN_FLOAT8(DEFAULT_INEQ_SEL); }

Datum gone(FunctionCallInfo) {
    ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
                    errmsg("this internal function of idgen no longer exists"),
                    errhint("Run ALTER EXTENSION idgen UPDATE.")));
}

} // namespace

// It has the first five columns, and a second argument that is not needed.
IDGEN_ALIAS(generator_status, generator_row)

IDGEN_ALIAS(draws, sequence_calls)

// Until the update, plans are plain.
IDGEN_EXPORT(time_support, no_support)
IDGEN_EXPORT(twin_support, no_support)
IDGEN_EXPORT(twin_eq_support, no_support)
IDGEN_EXPORT(twin_list_support, no_support)
IDGEN_EXPORT(unsigned_start_support, no_support)
IDGEN_EXPORT(unsigned_sel, usual_estimate)
IDGEN_EXPORT(range_joinsel, usual_estimate)

// Only the plans of 1.1.0 called these.
IDGEN_EXPORT(twin_list, gone)
IDGEN_EXPORT(unsigned_low, gone)
IDGEN_EXPORT(unsigned_high, gone)
IDGEN_EXPORT(unsigned_from, gone)
IDGEN_EXPORT(unsigned_extreme, gone)
IDGEN_EXPORT(unsigned_start, gone)

} // namespace idgen
