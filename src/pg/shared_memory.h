// Shared memory for a library that need not be preloaded: a dynamic area, which is found through a
// few bytes of the server's main segment. After a crash all of it is discarded.
#pragma once

#include "pg/server.h"

namespace idgen {

// What lives in the area, one object of each.
enum class SharedPart { generators, holds, location };

// Returns the part, aligned to a cache line. The first process to ask calls initialize() on `size`
// zeroed bytes. Raises an error if the library of another release is in use.
void *find_shared(SharedPart part, size_t size, void (*initialize)(void *));

// These two are valid once find_shared() has been entered.
dsa_area *shared_area();
int shared_tranche();

// For a preloaded library: takes its bytes of the main segment while the server starts, when there
// is sure to be room.
void reserve_shared_memory();

} // namespace idgen
