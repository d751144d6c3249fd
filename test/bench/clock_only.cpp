// A SQL function that only reads the clock: the least that a time-based generator could cost.
#include "pg/clock.h"
#include "pg/function.h"

extern "C" {
PG_MODULE_MAGIC;
}

IDGEN_FUNCTION(clock_only) { PG_RETURN_INT64(idgen::read_clock()); }
