#include "core/format/uuid.h"

#include "pg/function.h"
#include "pg/random.h"

namespace idgen {

IDGEN_FUNCTION(uuid_v4) { return fixed_datum(uuid::with_version(random_pool.wide(), 4)); }

} // namespace idgen
