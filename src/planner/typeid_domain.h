// The prefix that a domain over typeid fixes.
#pragma once

#include "pg/server.h"

namespace idgen {

// From a validated CHECK (typeid_prefix(VALUE) = '...') on the domain or on one that it is based
// on. It is a constant of the type text, or null if there is none.
Expr *fixed_prefix(Oid type);

} // namespace idgen
