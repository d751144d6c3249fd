// What the default of a column or domain draws from.
#include "generator/defaults.h"
#include "pg/expression.h"
#include "pg/function.h"
#include "pg/row.h"

namespace idgen {

namespace {

// As far from zero as a draw's values can be.
int64 largest_value(const Draw &draw) {
    if (!draw.layout || draw.layout->is_signed || draw.layout->capacity() > bits(63))
        return PG_INT64_MAX;
    return static_cast<int64>(draw.layout->capacity() - 1);
}

} // namespace

IDGEN_FUNCTION(draws) {
    const auto row = [fcinfo](const Draw &draw) {
        constexpr std::array sources{"nextval", "sequence_tsid", "generator"};
        constexpr std::array uses{"plain", "masked", "computed"};
        return row_datum(fcinfo, {text_datum(sources[static_cast<size_t>(draw.source)]),
                                  text_datum(uses[static_cast<size_t>(draw.use)]),
                                  OidIsValid(draw.sequence) ? Cell{draw.sequence} : Cell{},
                                  Int64GetDatum(largest_value(draw))});
    };
    return return_each(
        fcinfo, [fcinfo] { return draws_in(read_tree(PG_GETARG_DATUM(0))); }, row);
}

} // namespace idgen
