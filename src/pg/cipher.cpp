#include "pg/cipher.h"

#include "pg/datum.h"

extern "C" {
#include "common/sha2.h"
#include "utils/resowner.h"
}

namespace idgen {

void raise_bad_key(ByteView key, const char *rule) {
    ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                    errmsg("a key of %zu bytes is not allowed", key.size()), errdetail("%s", rule),
                    errhidestmt(true), errhidecontext(true)));
}

Hmac *Hmac::kept(ByteView key) {
    // The current resource owner may end before the memory does, and would free the context.
    static ResourceOwner owner = nullptr;
    if (!owner)
        owner = ResourceOwnerCreate(nullptr, "idgen");
    auto *callback = static_cast<MemoryContextCallback *>(palloc0(sizeof(MemoryContextCallback)));
    void *room = palloc(sizeof(Hmac));

    ResourceOwner outer = std::exchange(CurrentResourceOwner, owner);
    auto *hmac = new (room) Hmac(key);
    callback->func = [](void *context) { pg_hmac_free(static_cast<pg_hmac_ctx *>(context)); };
    callback->arg = hmac->context_;
    MemoryContextRegisterResetCallback(CurrentMemoryContext, callback);
    CurrentResourceOwner = outer;
    return hmac;
}

Bytes<32> Hmac::of(std::initializer_list<ByteView> parts) const {
    Bytes<PG_SHA256_DIGEST_LENGTH> digest;
    const ByteView key = std::exchange(has_key_, compat::hmac_keeps_its_key) ? ByteView{} : key_;
    bool failed = pg_hmac_init(context_, key.data(), key.size()) < 0;
    for (const ByteView part : parts)
        failed = failed || pg_hmac_update(context_, part.data(), part.size()) < 0;
    if (failed || pg_hmac_final(context_, digest.data(), digest.size()) < 0)
        elog(ERROR, "could not compute an HMAC");
    return digest;
}

Bytes<16> derive_key(ByteView key, std::string_view purpose, std::string_view label) {
    if (key.size() < 16)
        raise_bad_key(key, "A key has at least 16 bytes, and should be random.");
    return Hmac::with(key, [=](const Hmac &hmac) {
        return first_bytes<16>(hmac.of({as_bytes(purpose), as_bytes(to_utf8(label))}));
    });
}

} // namespace idgen
