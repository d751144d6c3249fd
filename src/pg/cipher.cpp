#include "pg/cipher.h"

#include "pg/datum.h"

extern "C" {
#include "common/hmac.h"
#include "common/sha2.h"
}

namespace idgen {

void raise_bad_key(ByteView key, const char *rule) {
    ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                    errmsg("a key of %zu bytes is not allowed", key.size()), errdetail("%s", rule),
                    errhidestmt(true), errhidecontext(true)));
}

Bytes<32> hmac_sha256(ByteView key, std::initializer_list<ByteView> parts) {
    Bytes<PG_SHA256_DIGEST_LENGTH> digest;
    pg_hmac_ctx *hmac = pg_hmac_create(PG_SHA256);
    bool failed = pg_hmac_init(hmac, key.data(), key.size()) < 0;
    for (const ByteView part : parts)
        failed = failed || pg_hmac_update(hmac, part.data(), part.size()) < 0;
    if (failed || pg_hmac_final(hmac, digest.data(), digest.size()) < 0)
        elog(ERROR, "could not compute an HMAC");
    pg_hmac_free(hmac);
    return digest;
}

Bytes<16> derive_key(ByteView key, std::string_view purpose, std::string_view label) {
    if (key.size() < 16)
        raise_bad_key(key, "A key has at least 16 bytes, and should be random.");
    return first_bytes<16>(hmac_sha256(key, {as_bytes(purpose), as_bytes(to_utf8(label))}));
}

} // namespace idgen
