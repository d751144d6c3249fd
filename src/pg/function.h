// Defining SQL-callable functions.
#pragma once

#include "pg/server.h"

// Begins the definition of idgen_<name>. The JIT compiler must not inline it, because inlined code
// could not reach the library's hidden symbols.
#define IDGEN_FUNCTION(name)                                                                       \
    extern "C" {                                                                                   \
    PG_FUNCTION_INFO_V1(idgen_##name);                                                             \
    }                                                                                              \
    extern "C" PGDLLEXPORT __attribute__((noinline))                                               \
    Datum idgen_##name([[maybe_unused]] PG_FUNCTION_ARGS)

// Defines idgen_<name> as an instance of a template.
#define IDGEN_EXPORT(name, ...)                                                                    \
    IDGEN_FUNCTION(name) { return __VA_ARGS__(fcinfo); }

// The same for a function that calls only the server, which the JIT compiler may inline.
#define IDGEN_EXPORT_INLINABLE(name, ...)                                                          \
    extern "C" {                                                                                   \
    PG_FUNCTION_INFO_V1(idgen_##name);                                                             \
    PGDLLEXPORT __attribute__((flatten)) Datum idgen_##name(PG_FUNCTION_ARGS) {                    \
        return __VA_ARGS__(fcinfo);                                                                \
    }                                                                                              \
    }

namespace idgen {

// For core code that may run long and takes a callback.
inline void poll_interrupts() { CHECK_FOR_INTERRUPTS(); }

} // namespace idgen
