// The bound below which no more ids can appear.
#pragma once

#include "core/gen/claim.h"
#include "pg/server.h"

namespace idgen {

// Every id of the generator before this mark is from a transaction whose end the statement's
// snapshot sees. next_mark(sequence) must not be after any id that the generator has yet to issue.
Mark settled_mark(Oid sequence, Mark (*next_mark)(Oid));

} // namespace idgen
