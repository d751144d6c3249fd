// What the default of a column or domain draws from.
#include "generator/defaults.h"
#include "core/gen/snowflake.h"
#include "pg/clock.h"
#include "pg/expression.h"
#include "pg/function.h"
#include "pg/row.h"

namespace idgen {

namespace {

// As far from zero as a call's values can be.
int64 largest_value(const SequenceCall &call) {
    if (!call.layout || call.layout->is_signed || call.layout->capacity() > bits(63))
        return PG_INT64_MAX;
    return static_cast<int64>(call.layout->capacity() - 1);
}

} // namespace

IDGEN_FUNCTION(sequence_calls) {
    const auto row = [fcinfo](const SequenceCall &call) {
        constexpr std::array sources{"nextval", "sequence_tsid", "generator"};
        constexpr std::array uses{"plain", "masked", "computed"};
        return row_datum(fcinfo, {text_datum(sources[static_cast<size_t>(call.source)]),
                                  text_datum(uses[static_cast<size_t>(call.use)]),
                                  OidIsValid(call.sequence) ? Cell{call.sequence} : Cell{},
                                  Int64GetDatum(largest_value(call))});
    };
    return return_each(
        fcinfo, [fcinfo] { return calls_in(read_tree(PG_GETARG_DATUM(0))); }, row);
}

// For the arguments (expression, generator, since, until): the least and the greatest id that the
// expression gives in that span of time. NULL if its ids are not one range of numbers.
IDGEN_FUNCTION(ids_between) {
    for (const SequenceCall &call : calls_in(read_tree(PG_GETARG_DATUM(0)))) {
        if (call.sequence != PG_GETARG_OID(1) || call.use != SequenceCall::Use::plain ||
            !call.layout || call.layout->order[0] != Field::time)
            continue;
        const auto [low, high] = ids_between(*call.layout, to_unix_ms(PG_GETARG_TIMESTAMPTZ(2)),
                                             to_unix_ms(PG_GETARG_TIMESTAMPTZ(3)));
        return row_datum(fcinfo, {low, high});
    }
    PG_RETURN_NULL();
}

} // namespace idgen
