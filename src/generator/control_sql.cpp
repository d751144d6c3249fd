// Moving a generator: idgen_advance and idgen_reset.
#include "generator/control.h"

#include "core/gen/claim.h"
#include "pg/function.h"

namespace idgen {

IDGEN_FUNCTION(advance) {
    constexpr Timeline allowed{0, 1, last_generated_time - 1000};
    const UnixMs past =
        allowed.start_of(checked_tick(allowed, PG_GETARG_TIMESTAMPTZ(1), "a generator"));
    PG_RETURN_TIMESTAMPTZ(to_timestamp(advance_generator(fcinfo, PG_GETARG_OID(0), past)));
}

IDGEN_FUNCTION(reset) {
    PG_RETURN_TIMESTAMPTZ(to_timestamp(reset_generator(fcinfo, PG_GETARG_OID(0))));
}

} // namespace idgen
