// Users' keys.
#pragma once

#include "core/bytes.h"
#include "pg/server.h"

extern "C" {
#include "common/hmac.h"
}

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

// HMAC-SHA-256 of several messages by one key. A context costs more than a short message.
class Hmac {
  public:
    // Returns use(hmac). After an error, the server frees the context.
    static auto with(ByteView key, auto use) {
        const Hmac hmac(key);
        const auto result = use(hmac);
        pg_hmac_free(hmac.context_);
        return result;
    }

    // One that lasts as long as the current memory context, as the key must.
    static Hmac *kept(ByteView key);

    ByteView key() const { return key_; }
    Bytes<32> of(std::initializer_list<ByteView> parts) const;

  private:
    explicit Hmac(ByteView key) : key_(key), context_(pg_hmac_create(PG_SHA256)) {}

    ByteView key_;
    pg_hmac_ctx *context_;
    mutable bool has_key_ = false;
};

// The first half of HMAC-SHA-256(key, purpose || label in UTF-8).
Bytes<16> derive_key(ByteView key, std::string_view purpose, std::string_view label);

} // namespace idgen
