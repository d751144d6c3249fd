// Keyed permutations that hide what an id reveals.
#include "core/cipher/speck.h"
#include "core/cipher/uuid47.h"
#include "pg/call_cache.h"
#include "pg/cipher.h"
#include "pg/function.h"
#include "types/uuid.h"

namespace idgen {
namespace {

// For the arguments (id, key, label). The cipher never changes: Speck64/128 with big-endian words,
// whose key is derive_key() for the purpose "idgen_mask:".
const Speck64 &cipher_arguments(FunctionCallInfo fcinfo) {
    const ByteView key = bytea_argument(fcinfo, 1);
    const ByteView label = bytea_argument(fcinfo, 2);
    return *cached_for(fcinfo, {key, label},
                       [=] { return Speck64{derive_key(key, "idgen_mask:", as_text(label))}; });
}

// For the arguments (id, key). Masking an id of another version could not be undone.
Datum toggle_uuid(FunctionCallInfo fcinfo, unsigned from, unsigned to) {
    const uuid::Value &id = uuid_argument(fcinfo, 0);
    const ByteView key = bytea_argument(fcinfo, 1);
    if (key.size() != 16)
        raise_bad_key(key, "A UUIDv47 key has 16 bytes.");
    if (uuid::version(id) != from)
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("UUID \"%s\" is not of version %u", uuid_text(id), from),
                        errhidestmt(true), errhidecontext(true)));
    return fixed_datum(toggle_uuid47(id, first_bytes<16>(key), to));
}

} // namespace

IDGEN_FUNCTION(mask) { return cipher_arguments(fcinfo).encrypt(PG_GETARG_DATUM(0)); }

IDGEN_FUNCTION(unmask) { return cipher_arguments(fcinfo).decrypt(PG_GETARG_DATUM(0)); }

IDGEN_FUNCTION(uuid_v7_mask) { return toggle_uuid(fcinfo, 7, 4); }

IDGEN_FUNCTION(uuid_v7_unmask) { return toggle_uuid(fcinfo, 4, 7); }

} // namespace idgen
