#include "core/format/typeid.h"

#include "pg/restore.h"
#include "types/type.h"
#include "types/uuid.h"

namespace idgen {
namespace {

std::string_view prefix_argument(FunctionCallInfo fcinfo) {
    const std::string_view prefix = text_argument(fcinfo, 0);
    if (const Fault fault = Typeid::check_prefix(prefix)) [[unlikely]]
        raise_bad_argument("typeid prefix", prefix, fault);
    return prefix;
}

Datum typeid_datum(std::string_view prefix, const uuid::Value &id) {
    Typeid::Value key;
    Typeid::make(prefix, id, key);
    return bytea_datum(key);
}

// For the arguments ([prefix,] time). make_uuid() is told where the time is.
Datum at_time(FunctionCallInfo fcinfo, auto make_uuid) {
    return typeid_datum(PG_NARGS() == 1 ? "" : prefix_argument(fcinfo), make_uuid(PG_NARGS() - 1));
}

template <bool Greatest> Datum typeid_bound(FunctionCallInfo fcinfo) {
    return at_time(fcinfo,
                   [fcinfo](int n) { return v7_bound(PG_GETARG_TIMESTAMPTZ(n), Greatest); });
}

// As key_time_bound, among the version 7 ids of the prefix in a third argument. It must not fail.
template <bool Greatest> Datum typeid_time_bound(FunctionCallInfo fcinfo) {
    const std::string_view prefix = text_argument(fcinfo, 2);
    const TickRange range(unix_48_bits, PG_GETARG_TIMESTAMPTZ(0), PG_GETARG_INT32(1));
    if (Typeid::check_prefix(prefix) || range.is_empty())
        PG_RETURN_NULL();
    return typeid_datum(prefix,
                        Greatest ? uuid::greatest_v7(range.end - 1) : uuid::least_v7(range.first));
}

} // namespace

// Only version 7 counts. Versions 1 and 6 have a time too, but do not sort by it among ids of
// version 7, so a comparison with a time could not be turned into one range of ids.
template <> std::optional<UnixMs> time_in<Typeid>(Datum key) {
    const uuid::Value id = KeyDatum<Typeid>::with_bytes(key, Typeid::uuid);
    return uuid::version(id) == 7 ? std::optional{uuid::leading_ms(id)} : std::nullopt;
}

template <> void describe_key<Typeid>(ByteView key, Reading &reading) {
    if (const std::string_view prefix = Typeid::prefix(key); !prefix.empty())
        reading.note(psprintf("prefix %s", pnstrdup(prefix.data(), prefix.size())));
    reading.value = uuid_text(Typeid::uuid(key));
    reading.set_version(Typeid::uuid(key));
}

IDGEN_KEY(typeid, Typeid)
IDGEN_BYTEA_CASTS(typeid, Typeid)
IDGEN_TIME_COMPARISONS(typeid, Typeid, )
IDGEN_EXPORT(typeid_time_low, typeid_time_bound<false>)
IDGEN_EXPORT(typeid_time_high, typeid_time_bound<true>)

IDGEN_FUNCTION(typeid_is_v7) { PG_RETURN_BOOL(time_in<Typeid>(PG_GETARG_DATUM(0)).has_value()); }

IDGEN_FUNCTION(typeid_generate) {
    const std::string_view prefix = prefix_argument(fcinfo);
    return typeid_datum(prefix, next_ordered_uuid(fcinfo));
}

IDGEN_FUNCTION(typeid_settled) {
    const std::string_view prefix = prefix_argument(fcinfo);
    return typeid_datum(prefix, settled_uuid(fcinfo));
}

IDGEN_FUNCTION(typeid_generate_at) {
    return at_time(fcinfo, [fcinfo](int n) {
        return backfilled_uuid(uuid_ms_argument(fcinfo, n, Typeid::name));
    });
}

IDGEN_EXPORT(typeid_min, typeid_bound<false>)
IDGEN_EXPORT(typeid_max, typeid_bound<true>)

// Called when a bound is asked for without a prefix. It raises an error, because all ids that have
// a prefix sort above a bound that has none, so a filter would silently select the wrong rows. A
// restore gets the empty prefix, so that stored definitions still load.
IDGEN_FUNCTION(missing_prefix) {
    if (!is_restoring())
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("a bound for typeids needs their prefix"),
                        errhint("Pass the column's prefix first, as in typeid_min('user', at) or "
                                "typeid_settled('user'). For ids with none, pass ''.")));
    return text_datum("");
}

IDGEN_FUNCTION(typeid_make) {
    return typeid_datum(prefix_argument(fcinfo), uuid_argument(fcinfo, 1));
}

IDGEN_FUNCTION(typeid_from_uuid) {
    Typeid::Value key;
    Typeid::make(prefix_argument(fcinfo), uuid_argument(fcinfo, 1), key);
    return key_text<Typeid>(key);
}

IDGEN_FUNCTION(typeid_to_uuid) {
    const std::string_view prefix = prefix_argument(fcinfo);
    const std::string_view text = trim_id(text_argument(fcinfo, 1));
    if (Typeid::prefix_in(text) != prefix) [[unlikely]]
        raise_fault(Typeid::name, text,
                    {Fault::syntax, psprintf("Its prefix must be %s.", quoted(prefix))});
    Typeid::Value key;
    if (const Fault fault = Typeid::parse(text, key)) [[unlikely]]
        raise_fault(Typeid::name, text, fault);
    return fixed_datum(Typeid::uuid(key));
}

IDGEN_FUNCTION(typeid_prefix) {
    return text_datum(Typeid::prefix(key_argument<Typeid>(fcinfo, 0)));
}

IDGEN_FUNCTION(typeid_uuid) { return fixed_datum(Typeid::uuid(key_argument<Typeid>(fcinfo, 0))); }

IDGEN_EXPORT(typeid_timestamp_v3, key_timestamp<Typeid>)

} // namespace idgen
