// Keyed permutations that hide what an id reveals.
#include "core/cipher/speck.h"
#include "pg/function.h"

#include <new>

extern "C" {
#include "common/hmac.h"
#include "common/sha2.h"
}

namespace idgen {
namespace {

// The statement may hold the key as a literal, so it is kept out of the log too.
[[noreturn]] void raise_bad_key(ByteView key, const char *rule) {
    ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                    errmsg("a key of %zu bytes is not allowed", key.size()), errdetail("%s", rule),
                    errhidestmt(true), errhidecontext(true)));
}

// The first half of HMAC-SHA-256(key, "idgen_mask:" || label in UTF-8).
Speck64 derive_cipher(ByteView key, std::string_view label) {
    if (key.size() < 16)
        raise_bad_key(key, "A key has at least 16 bytes, and should be random.");
    const ByteView prefix = as_bytes("idgen_mask:");
    const ByteView message = as_bytes(to_utf8(label));
    Bytes<PG_SHA256_DIGEST_LENGTH> digest;
    pg_hmac_ctx *hmac = pg_hmac_create(PG_SHA256);
    if (pg_hmac_init(hmac, key.data(), key.size()) < 0 ||
        pg_hmac_update(hmac, prefix.data(), prefix.size()) < 0 ||
        pg_hmac_update(hmac, message.data(), message.size()) < 0 ||
        pg_hmac_final(hmac, digest.data(), digest.size()) < 0)
        elog(ERROR, "could not compute an HMAC");
    pg_hmac_free(hmac);
    return Speck64{first_bytes<16>(digest)};
}

// The cipher of the previous row, followed in memory by its key and label.
struct LastCipher {
    Speck64 cipher;
    size_t key_size;
    size_t label_size;

    uint8_t *inputs() { return reinterpret_cast<uint8_t *>(this + 1); }
};

// For the arguments (id, key, label).
const Speck64 &cipher_arguments(FunctionCallInfo fcinfo) {
    const ByteView key = bytea_argument(fcinfo, 1);
    const ByteView label = bytea_argument(fcinfo, 2);
    auto *last = static_cast<LastCipher *>(fcinfo->flinfo->fn_extra);
    if (last && compare_bytes(key, {last->inputs(), last->key_size}) == 0 &&
        compare_bytes(label, {last->inputs() + last->key_size, last->label_size}) == 0)
        return last->cipher;

    const Speck64 cipher = derive_cipher(key, as_text(label));
    last = new (replace_call_cache(fcinfo, sizeof(LastCipher) + key.size() + label.size()))
        LastCipher{cipher, key.size(), label.size()};
    std::copy(label.begin(), label.end(), std::copy(key.begin(), key.end(), last->inputs()));
    return last->cipher;
}

} // namespace

IDGEN_FUNCTION(mask) { return cipher_arguments(fcinfo).encrypt(PG_GETARG_DATUM(0)); }

IDGEN_FUNCTION(unmask) { return cipher_arguments(fcinfo).decrypt(PG_GETARG_DATUM(0)); }

} // namespace idgen
