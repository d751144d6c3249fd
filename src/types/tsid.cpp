#include "core/format/tsid.h"

#include "generator/node.h"
#include "generator/registry.h"
#include "types/type.h"

extern "C" {
#include "funcapi.h"
}

namespace idgen {
namespace {

constexpr uint64_t nodes = tsid_layout.size(Field::node);
constexpr uint64_t counters = tsid_layout.size(Field::counter);

constexpr Datum compose(uint64_t tick, uint64_t node, uint64_t counter) {
    return (tick * nodes + node) * counters + counter;
}
static_assert(compose(3, 2, 1) == tsid_layout.compose(3, 2, 1));

[[gnu::always_inline]] inline Datum generate(FunctionCallInfo fcinfo) {
    const uint64_t node = current_node(nodes);
    for (;;) {
        const auto [tick, counter] = tsid_generator.next(fcinfo);
        if (const Datum id = compose(tick, node, counter); Tsid::may_be_new(id)) [[likely]]
            return id;
    }
}

// Orders a tsid and a bigint as numbers. The tsid is unsigned, and is in argument KeyAt.
template <int KeyAt> int order_as_numbers(FunctionCallInfo fcinfo) {
    const int order =
        PG_GETARG_INT64(1 - KeyAt) < 0
            ? 1
            : KeyDatum<Tsid>::compare(PG_GETARG_DATUM(KeyAt), PG_GETARG_DATUM(1 - KeyAt));
    return KeyAt == 0 ? order : -order;
}

template <int KeyAt, class Order> Datum number_is(FunctionCallInfo fcinfo) {
    PG_RETURN_BOOL(Order{}(order_as_numbers<KeyAt>(fcinfo), 0));
}

template <Field Which> Datum field_of(FunctionCallInfo fcinfo) {
    if (PG_GETARG_DATUM(0) < counted_ids)
        PG_RETURN_NULL();
    PG_RETURN_INT32(static_cast<int32>(tsid_layout.get(PG_GETARG_DATUM(0), Which)));
}

// Returns NULL for a negative bigint. The generator makes none, so it is taken to come from a
// sequence, such as one that ran out and was restarted below zero, and has no fields.
template <PGFunction OfTsid> Datum unless_negative(FunctionCallInfo fcinfo) {
    if (PG_GETARG_INT64(0) < 0)
        PG_RETURN_NULL();
    return OfTsid(fcinfo);
}

} // namespace

template <> void describe_key<Tsid>(Tsid::View key, Reading &reading) {
    const Datum id = fixed_datum(key);
    reading.value = psprintf(INT64_FORMAT, DatumGetInt64(id));
    if (id >= counted_ids)
        return reading.note(fields_text(tsid_layout, id));
    reading.at.reset();
    reading.detail = "a counted id";
}

template <> std::optional<UnixMs> time_in<Tsid>(Datum key) {
    return key < counted_ids ? std::nullopt : time_in<PaddedTsid>(key);
}

template <> Datum least_key_with_time<Tsid>(uint64_t tick) {
    return std::max<Datum>(compose(tick, 0, 0), counted_ids);
}

IDGEN_KEY_BUT_TEXT(tsid, Tsid)
IDGEN_TEXT(tsid, Tsid, _v3)
IDGEN_EXPORT(tsid_skipsupport, key_skipsupport<Tsid>)
IDGEN_TIME(tsid, Tsid, _v2)

// For the arguments (id, pad).
IDGEN_FUNCTION(tsid_from_bigint) {
    return PG_GETARG_BOOL(1) ? key_to_text<PaddedTsid>(fcinfo) : key_to_text<Tsid>(fcinfo);
}

IDGEN_EXPORT_INLINABLE(tsid_bigint_lt, number_is<0, std::less<>>)
IDGEN_EXPORT_INLINABLE(tsid_bigint_le, number_is<0, std::less_equal<>>)
IDGEN_EXPORT_INLINABLE(tsid_bigint_gt, number_is<0, std::greater<>>)
IDGEN_EXPORT_INLINABLE(tsid_bigint_ge, number_is<0, std::greater_equal<>>)
IDGEN_FUNCTION(tsid_bigint_cmp) { PG_RETURN_INT32(order_as_numbers<0>(fcinfo)); }

IDGEN_EXPORT_INLINABLE(bigint_tsid_lt, number_is<1, std::less<>>)
IDGEN_EXPORT_INLINABLE(bigint_tsid_le, number_is<1, std::less_equal<>>)
IDGEN_EXPORT_INLINABLE(bigint_tsid_gt, number_is<1, std::greater<>>)
IDGEN_EXPORT_INLINABLE(bigint_tsid_ge, number_is<1, std::greater_equal<>>)
IDGEN_FUNCTION(bigint_tsid_cmp) { PG_RETURN_INT32(order_as_numbers<1>(fcinfo)); }

IDGEN_EXPORT(tsid_generate, generate)

IDGEN_FUNCTION(tsid_settled) {
    const auto [tick, counter] = tsid_generator.settled(fcinfo);
    return compose(tick, current_node(nodes), counter);
}

IDGEN_FUNCTION(tsid_generate_series) {
    if (SRF_IS_FIRSTCALL()) {
        const int64 count = check_range("number of ids", PG_GETARG_INT64(0), 0, PG_INT64_MAX);
        SRF_FIRSTCALL_INIT()->max_calls = static_cast<uint64>(count);
    }
    FuncCallContext *series = SRF_PERCALL_SETUP();
    if (series->call_cntr == series->max_calls)
        SRF_RETURN_DONE(series);
    const Datum id = generate(fcinfo);
    SRF_RETURN_NEXT(series, id);
}

// For BRIN, which passes the lesser first.
IDGEN_FUNCTION(tsid_distance) {
    PG_RETURN_FLOAT8(static_cast<double>(PG_GETARG_DATUM(1) - PG_GETARG_DATUM(0)));
}

IDGEN_EXPORT(tsid_node_v3, field_of<Field::node>)
IDGEN_EXPORT(tsid_counter_v3, field_of<Field::counter>)
IDGEN_EXPORT(tsid_timestamp_of_bigint, unless_negative<key_timestamp<Tsid>>)
IDGEN_EXPORT(tsid_node_of_bigint, unless_negative<field_of<Field::node>>)
IDGEN_EXPORT(tsid_counter_of_bigint, unless_negative<field_of<Field::counter>>)

// For the arguments (bound, strictly): the greatest bigint up to the bound, or strictly below it.
// It is never less than the last counted id, so all that are above it have a time.
IDGEN_FUNCTION(last_bigint_by) {
    const uint64_t bound = PG_GETARG_DATUM(0);
    return bound < counted_ids ? counted_ids - 1
                               : std::min<uint64_t>(bound - (PG_GETARG_BOOL(1) ? 1 : 0), INT64_MAX);
}

IDGEN_FUNCTION(tsid_make) {
    const uint64_t tick = tick_argument<Tsid>(fcinfo, 0);
    const uint64_t node = check_below("node", PG_GETARG_INT64(1), nodes);
    return compose(tick, node, check_below("counter", PG_GETARG_INT64(2), counters));
}

} // namespace idgen
