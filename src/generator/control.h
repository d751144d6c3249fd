// Moving a generator by hand. `caller` is the SQL function that is running. Both functions check
// the role's rights, and return a time after that of every id so far.
#pragma once

#include "pg/clock.h"

namespace idgen {

// Makes every later id carry a time after `past`.
UnixMs advance_generator(FunctionCallInfo caller, Oid sequence, UnixMs past);

// Brings a generator that is far ahead back to the clock.
UnixMs reset_generator(FunctionCallInfo caller, Oid sequence);

} // namespace idgen
