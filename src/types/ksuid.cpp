#include "core/format/ksuid.h"

#include "types/type.h"

namespace idgen {

IDGEN_FIXED_KEY(ksuid, Ksuid)
IDGEN_BYTEA_CASTS(ksuid, Ksuid)
IDGEN_TIME(ksuid, Ksuid)
IDGEN_WIDE(ksuid, Ksuid)

} // namespace idgen
