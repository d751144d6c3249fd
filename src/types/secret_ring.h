// The secrets of public ids, from the tables that src/public_ids/tables.sql describes.
#pragma once

#include "pg/cipher.h"

namespace idgen {

struct SecretRing {
    // There is at least one. The first is the one that writes, if any does.
    std::span<Hmac *const> secrets;
    bool writes;

    // For the caller's own results. Both are reset whenever the ring is read again.
    MemoryContext memory;
    void *last_result;
};

// Raises an error unless the current role may use public ids. A call site reads the tables once for
// each statement and role.
SecretRing &secret_ring(FunctionCallInfo fcinfo);

} // namespace idgen
