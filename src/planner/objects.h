// Finding the extension's own objects in the catalogs. Nothing here consults the search path.
#pragma once

#include "pg/server.h"

namespace idgen {

// Without its schema.
const char *type_name(Oid type);

// Another of the extension's functions. It is looked for only in the schema of the `known` one,
// with exactly these arguments, so no role can have put one of its own there.
Oid sibling_function(Oid known, const char *name, std::initializer_list<Oid> arguments);

// Likewise, one of the extension's types.
Oid sibling_type(Oid known, const char *name);

// A type's own operator.
Oid btree_operator(Oid type, int strategy);

// The function that gives the time of a type's keys, or InvalidOid if it is no such type of ours.
Oid timestamp_function(Oid known, Oid type);

// What an operator's function compares. Those of a catalog that is not yet updated count as
// `other`.
enum class Compared { other, twins, key_and_time };
Compared compared_by(Oid function);

// The btree strategy of one of our comparison functions, which are named for it, as in tsid_lt.
int strategy_of(Oid function);

// The function that gives the least or the greatest key which passes a comparison with a time.
Oid time_bound_function(Oid known, Oid type, bool greatest);

} // namespace idgen
