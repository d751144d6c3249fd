// C symbols that 2.0.0 was the last to name. They keep their 2.0.0 results, which indexes and
// generated columns may hold. The update switches to the present functions, and rebuilds what was
// computed from these.
#include "core/format/layout_presets.h"
#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "pg/layout_datum.h"
#include "types/type.h"
#include "types/uuid.h"

// Defines idgen_<name> as `Wrapper` around the library's present function idgen_<present>.
// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot be in parentheses
#define IDGEN_AS_BEFORE(name, Wrapper, present)                                                    \
    extern "C" PGDLLEXPORT Datum idgen_##present(PG_FUNCTION_ARGS);                                \
    IDGEN_EXPORT(name, Wrapper<idgen_##present>)
// NOLINTEND(bugprone-macro-parentheses)

namespace idgen {
namespace {

// Only a counted id was written in decimal, and 13 digits were base 32.
struct TsidOfV2 : PaddedTsid {
    static size_t text_size(View id) {
        return Tsid::number(id) < counted_ids ? Tsid::text_size(id) : width;
    }

    static void print(View id, char *out) {
        Tsid::number(id) < counted_ids ? Tsid::print(id, out) : PaddedTsid::print(id, out);
    }

    static Fault parse(std::string_view text, Value &out) {
        return text.size() < width ? Tsid::parse(text, out) : PaddedTsid::parse(text, out);
    }
};

// Invisible characters were not trimmed from the argument `At`.
template <PGFunction Try, int At = 0> Datum unless_invisible_around(FunctionCallInfo fcinfo) {
    const std::string_view text = text_argument(fcinfo, At);
    if (trim_id(text) != trim_blanks(text, unicode::is_blank))
        PG_RETURN_NULL();
    return Try(fcinfo);
}

template <PGFunction Try> Datum unless_invisible_around_second(FunctionCallInfo fcinfo) {
    return unless_invisible_around<Try, 1>(fcinfo);
}

// 2.0.0 returned the fields of a counted id, where the present functions return NULL. They do so
// only for presets, so this passes a layout whose epoch is 1 ms later. That is no preset, and has
// the same node and counter.
template <PGFunction FieldOf> Datum also_if_counted(FunctionCallInfo fcinfo) {
    Layout layout = layout_argument(fcinfo, 1);
    layout.epoch += is_counted(PG_GETARG_DATUM(0), layout) ? 1 : 0;
    const Datum given = std::exchange(PG_GETARG_DATUM(1), PointerGetDatum(&layout));
    const Datum field = FieldOf(fcinfo);
    PG_GETARG_DATUM(1) = given;
    return field;
}

template <Field Which> Datum field_of_any_tsid(FunctionCallInfo fcinfo) {
    return tsid_layout.get(PG_GETARG_DATUM(0), Which);
}

Datum needs_update(FunctionCallInfo /*fcinfo*/) {
    ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                    errmsg("this function of idgen needs the extension's update"),
                    errhint("Run ALTER EXTENSION idgen UPDATE.")));
}

} // namespace

// These are now written in SQL.
IDGEN_EXPORT(partitions, needs_update)
IDGEN_EXPORT(partitions_v2, needs_update)
IDGEN_EXPORT(partition_bound, needs_update)

IDGEN_EXPORT(tsid_in, key_in<TsidOfV2>)
IDGEN_EXPORT(tsid_from_text, key_from_text<TsidOfV2>)
IDGEN_EXPORT(tsid_out_v2, key_out<TsidOfV2>)
IDGEN_EXPORT(tsid_to_text_v2, key_to_text<TsidOfV2>)
IDGEN_EXPORT(tsid_to_text, key_to_text<PaddedTsid>)
IDGEN_EXPORT(tsid_node, field_of_any_tsid<Field::node>)
IDGEN_EXPORT(tsid_counter, field_of_any_tsid<Field::counter>)

IDGEN_EXPORT(tsid_try_v2, unless_invisible_around<key_try<TsidOfV2>>)
IDGEN_AS_BEFORE(base58_try_v2, unless_invisible_around, base58_try_v3)
IDGEN_AS_BEFORE(code_try_v2, unless_invisible_around, code_try_v3)
IDGEN_AS_BEFORE(hashids_try_v2, unless_invisible_around, hashids_try_v3)
IDGEN_AS_BEFORE(ksuid_try_v2, unless_invisible_around, ksuid_try_v3)
IDGEN_AS_BEFORE(objectid_try_v2, unless_invisible_around, objectid_try_v3)
IDGEN_AS_BEFORE(pushid_try_v2, unless_invisible_around, pushid_try_v3)
IDGEN_AS_BEFORE(scoped_id_try_v2, unless_invisible_around, scoped_id_try_v3)
IDGEN_AS_BEFORE(shortuuid_try_v2, unless_invisible_around, shortuuid_try_v3)
IDGEN_AS_BEFORE(sqids_try_v2, unless_invisible_around, sqids_try_v3)
IDGEN_AS_BEFORE(typeid_try_v2, unless_invisible_around, typeid_try_v3)
IDGEN_AS_BEFORE(ulid_try_v2, unless_invisible_around, ulid_try_v3)
IDGEN_AS_BEFORE(unseal_try, unless_invisible_around_second, unseal_try_v3)

IDGEN_AS_BEFORE(snowflake_node, also_if_counted, snowflake_node_v3)
IDGEN_AS_BEFORE(snowflake_counter, also_if_counted, snowflake_counter_v3)
IDGEN_AS_BEFORE(snowflake_datacenter, also_if_counted, snowflake_datacenter_v3)
IDGEN_AS_BEFORE(snowflake_worker, also_if_counted, snowflake_worker_v3)

// A negative id had a time, and ClickHouse's layout was no preset.
IDGEN_FUNCTION(snowflake_timestamp_v2) {
    const Layout &layout = layout_argument(fcinfo, 1);
    const uint64_t id = PG_GETARG_DATUM(0);
    if (!layout.contains(id))
        return idgen_snowflake_counter(fcinfo); // for its error
    if (id < counted_ids && find_preset(layout) && find_preset(layout) != find_preset("clickhouse"))
        PG_RETURN_NULL();
    PG_RETURN_TIMESTAMPTZ(to_timestamp(layout.timeline().start_of(layout.get(id, Field::time))));
}

// 2.0.0 also returned the time of a typeid whose UUID is of version 1 or 6.
IDGEN_FUNCTION(typeid_timestamp) {
    return uuid_time_result(fcinfo, Typeid::uuid(key_argument<Typeid>(fcinfo, 0)));
}

} // namespace idgen
