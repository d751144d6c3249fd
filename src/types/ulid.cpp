#include "core/format/ulid.h"

#include "types/type.h"

namespace idgen {

IDGEN_FIXED_KEY(ulid, Ulid)
IDGEN_BYTEA_CASTS(ulid, Ulid)
IDGEN_TIME(ulid, Ulid)
IDGEN_WIDE(ulid, Ulid)

} // namespace idgen
