// Casts that keep PL/pgSQL from converting through text, which would read an id as another.
#include "pg/datum.h"
#include "pg/function.h"

#include <cmath>

extern "C" {
#include "utils/lsyscache.h"
#include "utils/numeric.h"
}

namespace idgen {
namespace {

[[noreturn]] void raise_inexact(const char *number, const char *target, const char *reason) {
    ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
                    errmsg("value %s is out of range for type %s", number, target),
                    errdetail("%s", reason)));
}

constexpr const char *whole_rule = "An id is a whole number.";

// A Float of this magnitude or more may be the result of rounding a different integer.
template <class Float> constexpr int64 exact_below = int64{1} << std::numeric_limits<Float>::digits;
constexpr const char *rounding_rule = "A floating-point number cannot hold so large an id exactly.";

template <class Float> Datum from_float(Float number) {
    if (std::trunc(number) != number)
        raise_inexact(psprintf("%g", double{number}), "tsid", whole_rule);
    if (std::abs(number) >= static_cast<Float>(exact_below<Float>))
        raise_inexact(psprintf("%g", double{number}), "tsid", rounding_rule);
    return Int64GetDatum(static_cast<int64>(number));
}

template <class Float> Float to_float(int64 id, const char *type) {
    if (id <= -exact_below<Float> || id >= exact_below<Float>)
        raise_inexact(psprintf(INT64_FORMAT, id), type, rounding_rule);
    return static_cast<Float>(id);
}

// The server's own cast would round.
Datum from_numeric(Datum number) {
    const Datum whole = DirectFunctionCall1(numeric_floor, number);
    if (numeric_is_nan(DatumGetNumeric(whole)) || numeric_is_inf(DatumGetNumeric(whole)) ||
        !DatumGetBool(DirectFunctionCall2(numeric_eq, number, whole)))
        raise_inexact(DatumGetCString(DirectFunctionCall1(numeric_out, number)), "tsid",
                      whole_rule);
    return DirectFunctionCall1(numeric_int8, whole);
}

} // namespace

IDGEN_FUNCTION(tsid_from_real) { return from_float(PG_GETARG_FLOAT4(0)); }

IDGEN_FUNCTION(tsid_from_float8) { return from_float(PG_GETARG_FLOAT8(0)); }

IDGEN_FUNCTION(tsid_from_numeric) { return from_numeric(PG_GETARG_DATUM(0)); }

IDGEN_FUNCTION(tsid_from_money) {
    return from_numeric(DirectFunctionCall1(cash_numeric, PG_GETARG_DATUM(0)));
}

IDGEN_FUNCTION(tsid_to_real) { PG_RETURN_FLOAT4(to_float<float4>(PG_GETARG_INT64(0), "real")); }

IDGEN_FUNCTION(tsid_to_float8) {
    PG_RETURN_FLOAT8(to_float<float8>(PG_GETARG_INT64(0), "double precision"));
}

IDGEN_FUNCTION(refuse_cast) {
    ereport(
        ERROR,
        (errcode(ERRCODE_CANNOT_COERCE),
         errmsg("cannot cast type %s to %s", format_type_be(get_fn_expr_argtype(fcinfo->flinfo, 0)),
                format_type_be(get_func_rettype(fcinfo->flinfo->fn_oid))),
         errdetail("Read as the other type, the text of an id would be another id."),
         errhint("If it is the text that you mean, cast to text first, or use ->> for JSON.")));
}

} // namespace idgen
