// For idgen_check(): a look at the values in a table or a sequence. No lock is kept. Each function
// gives NULL for a relation that has been dropped, or that the role may not read.
#include "pg/function.h"
#include "pg/sequence.h"
#include "planner/nodes.h"
#include "tools/index_probe.h"

namespace idgen {

// For the arguments (table, column): the time of its greatest key.
IDGEN_FUNCTION(latest_time) {
    const Oid declared = get_atttype(PG_GETARG_OID(0), PG_GETARG_INT16(1));
    const Oid type = OidIsValid(declared) ? getBaseType(declared) : BOOLOID;
    const Oid timestamp = timestamp_function(fcinfo->flinfo->fn_oid, type);
    const Probe greatest =
        OidIsValid(timestamp)
            ? probe_column(PG_GETARG_OID(0), PG_GETARG_INT16(1), BackwardScanDirection)
            : Probe{};
    if (!greatest.value)
        PG_RETURN_NULL();
    const auto *time = as<Const>(
        make_call(timestamp, TIMESTAMPTZOID, make_list({make_constant(type, *greatest.value)})));
    fcinfo->isnull = time->constisnull;
    return time->constvalue;
}

IDGEN_FUNCTION(last_value) {
    Relation sequence = open_if_readable(PG_GETARG_OID(0));
    if (!sequence)
        PG_RETURN_NULL();
    const int64 value = sequence_value(sequence);
    close_sequence(sequence);
    PG_RETURN_INT64(value);
}

} // namespace idgen
