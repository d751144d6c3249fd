#include "core/format/pushid.h"

#include "types/type.h"

namespace idgen {

IDGEN_FIXED_KEY(pushid, Pushid)
IDGEN_BYTEA_CASTS(pushid, Pushid)
IDGEN_TIME(pushid, Pushid)
IDGEN_WIDE(pushid, Pushid)

} // namespace idgen
