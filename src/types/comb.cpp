// COMBs, and GUIDs in Microsoft's byte order.
#include "core/format/comb.h"

#include "pg/errors.h"
#include "pg/function.h"
#include "types/uuid.h"

namespace idgen {
namespace {

bool is_sqlserver_style(FunctionCallInfo fcinfo, int n) {
    const std::string_view style = trim(text_argument(fcinfo, n));
    if (equal_ignoring_case(style, "postgres"))
        return false;
    if (!equal_ignoring_case(style, "sqlserver"))
        raise_bad_argument("COMB style", style,
                           {Fault::syntax, "The styles are \"postgres\" and \"sqlserver\"."});
    return true;
}

uuid::Value sqlserver_comb(TimestampTz time) {
    return comb::time_last(checked_tick(comb::timeline, time, "a sqlserver COMB"), random_word(),
                           random_word());
}

} // namespace

IDGEN_FUNCTION(comb_generate) {
    return fixed_datum(is_sqlserver_style(fcinfo, 0) ? sqlserver_comb(to_timestamp(read_clock()))
                                                     : next_ordered_uuid(fcinfo, 4));
}

IDGEN_FUNCTION(comb_generate_at) {
    return fixed_datum(is_sqlserver_style(fcinfo, 1)
                           ? sqlserver_comb(PG_GETARG_TIMESTAMPTZ(0))
                           : backfilled_uuid(uuid_ms_argument(fcinfo, 0, "a postgres COMB"), 4));
}

IDGEN_FUNCTION(comb_timestamp) {
    const uuid::Value &id = uuid_argument(fcinfo, 0);
    const std::optional<UnixMs> time =
        is_sqlserver_style(fcinfo, 1) ? comb::trailing_ms(id) : uuid::leading_ms(id);
    if (!time)
        raise_bad_argument("sqlserver COMB", uuid_text(uuid_argument(fcinfo, 0)),
                           {Fault::syntax, "Its last four bytes are not a time of day."});
    PG_RETURN_TIMESTAMPTZ(to_timestamp(*time));
}

IDGEN_FUNCTION(guid_to_bytes) {
    return bytea_datum(comb::swap_guid_order(uuid_argument(fcinfo, 0)));
}

IDGEN_FUNCTION(guid_from_bytes) {
    const ByteView bytes = bytea_argument(fcinfo, 0);
    if (bytes.size() != 16)
        raise_bad_bytes("uuid", bytes, "A GUID has 16.");
    return fixed_datum(comb::swap_guid_order(first_bytes<16>(bytes)));
}

} // namespace idgen
