// C symbols that only the scripts of 1.0.0 and 1.1.0 name. pg_upgrade needs each of them, and so
// does a database between the restart and its ALTER EXTENSION idgen UPDATE.
#include "core/format/base58.h"
#include "core/format/ksuid.h"
#include "core/format/objectid.h"
#include "core/format/pushid.h"
#include "core/format/scoped_id.h"
#include "core/format/shortuuid.h"
#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "core/format/ulid.h"
#include "pg/layout_datum.h"
#include "types/slugify.h"
#include "types/type.h"

// Declarations of functions that are defined elsewhere in the library.
extern "C" {
PGDLLEXPORT Datum idgen_generator_row(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_sequence_calls(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_snowflake_timestamp_v2(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_scoped_id_try_v2(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_code_try_v2(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_hashids_try_v2(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_sqids_try_v2(PG_FUNCTION_ARGS);
PGDLLEXPORT Datum idgen_sqids_encode(PG_FUNCTION_ARGS);
}

extern "C" {
#include "utils/selfuncs.h"
}

namespace idgen {
namespace {

Datum no_support(FunctionCallInfo) { PG_RETURN_DATUM(0); }

Datum usual_estimate(FunctionCallInfo) { PG_RETURN_FLOAT8(DEFAULT_INEQ_SEL); }

Datum nothing(FunctionCallInfo fcinfo) { PG_RETURN_NULL(); }

// The _try functions as in 1.x: they trim only ASCII white space, and accept doubtful text.
template <KeyFormat F> Datum old_try(FunctionCallInfo fcinfo) {
    typename F::Value key{};
    const Fault fault = F::parse(trim(text_argument(fcinfo, 0)), key);
    return fault && fault.kind != Fault::doubtful ? nothing(fcinfo) : KeyDatum<F>::make(key);
}

template <PGFunction Try> Datum unless_blank_around(FunctionCallInfo fcinfo) {
    const std::string_view text = trim(text_argument(fcinfo, 0));
    return trim_id(text) == text ? Try(fcinfo) : nothing(fcinfo);
}

// As in 1.x, a code with hyphens or spaces between groups of characters gives NULL.
Datum old_code_try(FunctionCallInfo fcinfo) {
    const std::string_view text = trim(text_argument(fcinfo, 0));
    const Datum number = idgen_code_try_v2(fcinfo);
    const int length = pg_mbstrlen_with_len(text.data(), static_cast<int>(text.size()));
    return length == PG_GETARG_INT32(2) ? number : nothing(fcinfo);
}

// As in 1.x, only the exact text that sqids_encode() gives is accepted.
Datum old_sqids_try(FunctionCallInfo fcinfo) {
    const Datum numbers = idgen_sqids_try_v2(fcinfo);
    if (fcinfo->isnull)
        return 0;
    const Datum own = DirectFunctionCall4(idgen_sqids_encode, numbers, PG_GETARG_DATUM(1),
                                          PG_GETARG_DATUM(2), PG_GETARG_DATUM(3));
    return TextDatumGetCString(own) == trim(text_argument(fcinfo, 0)) ? numbers : nothing(fcinfo);
}

Datum old_snowflake_timestamp(FunctionCallInfo fcinfo) {
    const Datum time = idgen_snowflake_timestamp_v2(fcinfo);
    if (!std::exchange(fcinfo->isnull, false))
        return time;
    const Layout &layout = layout_argument(fcinfo, 1);
    return to_timestamp(layout.timeline().start_of(layout.get(PG_GETARG_DATUM(0), Field::time)));
}

} // namespace

// The old SQL function returns the first five columns of the present one, and passes a second
// argument that is ignored.
IDGEN_EXPORT(generator_status, idgen_generator_row)

IDGEN_EXPORT(draws, idgen_sequence_calls)

// These keep their 1.x results, which indexes and generated columns may hold. The update switches
// to the present functions, and rebuilds what was computed from these.
IDGEN_EXPORT(tsid_out, key_out<PaddedTsid>)
IDGEN_EXPORT(tsid_timestamp, key_timestamp<PaddedTsid>)
IDGEN_TIME_COMPARISONS(tsid, PaddedTsid, )
IDGEN_EXPORT(snowflake_timestamp, old_snowflake_timestamp)
IDGEN_EXPORT(tsid_try, old_try<PaddedTsid>)
IDGEN_EXPORT(base58_try, old_try<Base58>)
IDGEN_EXPORT(ksuid_try, old_try<Ksuid>)
IDGEN_EXPORT(objectid_try, old_try<Objectid>)
IDGEN_EXPORT(pushid_try, old_try<Pushid>)
IDGEN_EXPORT(shortuuid_try, old_try<Shortuuid>)
IDGEN_EXPORT(typeid_try, old_try<Typeid>)
IDGEN_EXPORT(ulid_try, old_try<Ulid>)
IDGEN_EXPORT(scoped_id_try, unless_blank_around<idgen_scoped_id_try_v2>)
IDGEN_EXPORT(hashids_try, unless_blank_around<idgen_hashids_try_v2>)
IDGEN_EXPORT(code_try, old_code_try)
IDGEN_EXPORT(sqids_try, old_sqids_try)
IDGEN_FUNCTION(slugify) { return slugify(text_argument(fcinfo, 0), true); }

// For rules of idgen_check() that are gone.
IDGEN_EXPORT(misreads_tsid, nothing)
IDGEN_EXPORT(first_tsid, nothing)
IDGEN_EXPORT(tsid_of_digits, nothing)

// Until the update, the old catalog's support functions rewrite nothing, and its estimators return
// the default.
IDGEN_EXPORT(time_support, no_support)
IDGEN_EXPORT(twin_support, no_support)
IDGEN_EXPORT(twin_eq_support, no_support)
IDGEN_EXPORT(twin_list_support, no_support)
IDGEN_EXPORT(unsigned_start_support, no_support)
IDGEN_EXPORT(unsigned_sel, usual_estimate)
IDGEN_EXPORT(range_joinsel, usual_estimate)

// Only the plans of 1.1.0 called these.
IDGEN_EXPORT(twin_list, nothing)
IDGEN_EXPORT(unsigned_low, nothing)
IDGEN_EXPORT(unsigned_high, nothing)
IDGEN_EXPORT(unsigned_from, nothing)
IDGEN_EXPORT(unsigned_extreme, nothing)
IDGEN_EXPORT(unsigned_start, nothing)

} // namespace idgen
