// Users' keys.
#pragma once

#include "core/bytes.h"
#include "pg/server.h"

namespace idgen {

// Returns Function(fcinfo). The statement may hold a key as a literal, so after an error it is kept
// out of the log, and so are its parameters.
template <PGFunction Function> Datum with_key_hidden(FunctionCallInfo fcinfo) {
    const auto hide = [](void *) {
        errhidestmt(true);
        errhidecontext(true);
    };
    ErrorContextCallback context{error_context_stack, hide, nullptr};
    error_context_stack = &context;
    const Datum result = Function(fcinfo);
    error_context_stack = context.previous;
    return result;
}

// Its error is hidden in the same way.
[[noreturn]] void raise_bad_key(ByteView key, const char *rule);

Bytes<32> hmac_sha256(ByteView key, std::initializer_list<ByteView> parts);

// The first half of HMAC-SHA-256(key, purpose || label in UTF-8).
Bytes<16> derive_key(ByteView key, std::string_view purpose, std::string_view label);

} // namespace idgen
