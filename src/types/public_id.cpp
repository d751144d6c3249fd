// Public ids: a prefix, an underscore, and a sealed bigint as a base58 of 22 characters.
#include "core/cipher/seal.h"
#include "core/format/base58.h"
#include "core/format/typeid.h"
#include "pg/call_cache.h"
#include "pg/catalog.h"
#include "pg/cipher.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/trim.h"
#include "types/secret_ring.h"

extern "C" {
#include "catalog/namespace.h"
#include "catalog/pg_type_d.h"
}

namespace idgen {
namespace {

std::string_view public_prefix(FunctionCallInfo fcinfo) {
    const std::string_view prefix = text_argument(fcinfo, 0);
    if (const Fault fault = prefix.empty() ? Fault{Fault::syntax, "A prefix is not empty."}
                                           : Typeid::check_prefix(prefix))
        raise_bad_argument("prefix", prefix, fault);
    return prefix;
}

ByteView checked_secret(ByteView secret) {
    if (secret.size() < 32 || secret.size() > 64)
        raise_bad_key(secret, "A secret has 32 to 64 bytes.");
    return secret;
}

// The function F of core/cipher/seal.h.
auto function_f(const Hmac &hmac, std::string_view prefix) {
    checked_secret(hmac.key());
    return [&hmac, prefix](uint8_t domain, uint64_t number) {
        return load_big_endian<uint64_t>(
            hmac.of({{&domain, 1}, to_bytes<8>(number), as_bytes(prefix)}).data());
    };
}

Datum write_id(FunctionCallInfo fcinfo, const Hmac &hmac) {
    const std::string_view prefix = public_prefix(fcinfo);
    varlena *text = new_varlena(prefix.size() + 1 + Base58::width);
    char *out = std::copy(prefix.begin(), prefix.end(), VARDATA(text));
    *out++ = '_';
    Base58::print(seal(PG_GETARG_DATUM(1), function_f(hmac, prefix)), out);
    return PointerGetDatum(text);
}

// The key in the second argument, by any of the secrets. Without one, NULL or an error.
template <bool Raises>
NullableDatum read_id(FunctionCallInfo fcinfo, std::span<const Hmac *const> secrets) {
    const std::string_view wanted = public_prefix(fcinfo);
    const std::string_view text = trim_id(text_argument(fcinfo, 1));
    const std::string_view prefix = Typeid::prefix_in(text);
    const std::string_view digits = slice(text, prefix.size() + 1, text.size());
    Bytes<16> sealed;
    const char *reason = "It was altered, or was made with another secret.";
    if (prefix != wanted)
        reason = Raises ? psprintf("Its prefix is %s, and not %s.", quoted(prefix), quoted(wanted))
                        : nullptr;
    else if (digits.size() != Base58::width || Base58::parse(digits, sealed))
        reason = "After its prefix come 22 characters of base 58.";
    else
        for (const Hmac *hmac : secrets)
            if (const std::optional<uint64_t> id = unseal(sealed, function_f(*hmac, prefix)))
                return {*id, false};
    if (Raises)
        ereport(ERROR, (errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
                        errmsg("invalid public id: %s", quoted(text)), errdetail("%s", reason)));
    return {0, true};
}

Datum returning(FunctionCallInfo fcinfo, NullableDatum result) {
    fcinfo->isnull = result.isnull;
    return result.value;
}

Datum seal_id(FunctionCallInfo fcinfo) {
    return Hmac::with(bytea_argument(fcinfo, 2),
                      [=](const Hmac &hmac) { return write_id(fcinfo, hmac); });
}

template <bool Raises> Datum unseal_id(FunctionCallInfo fcinfo) {
    const auto read = [=](const Hmac &hmac) { return read_id<Raises>(fcinfo, std::array{&hmac}); };
    return returning(fcinfo, Hmac::with(checked_secret(bytea_argument(fcinfo, 2)), read));
}

Datum seal_by_ring(FunctionCallInfo fcinfo) {
    const SecretRing &ring = secret_ring(fcinfo);
    if (!ring.writes)
        ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                        errmsg("this database has no secret that writes public ids"),
                        errhint("Add one with idgen_add_secret().")));
    return write_id(fcinfo, *ring.secrets.front());
}

// A filter has the same arguments for every row.
template <bool Raises> Datum unseal_by_ring(FunctionCallInfo fcinfo) {
    SecretRing &ring = secret_ring(fcinfo);
    return returning(fcinfo, *cached_in(ring.last_result, ring.memory,
                                        {bytea_argument(fcinfo, 0), bytea_argument(fcinfo, 1)},
                                        [&] { return read_id<Raises>(fcinfo, ring.secrets); }));
}

// The work on the ring is in SQL, which both editions share. It is called from here to keep a
// secret out of the log. This passes on the two arguments, and then `more`.
Datum call_sql(FunctionCallInfo fcinfo, const char *name, std::initializer_list<Oid> types,
               std::initializer_list<NullableDatum> more) {
    FmgrInfo function;
    fmgr_info(function_in(schema_of(fcinfo), name, types), &function);
    LOCAL_FCINFO(call, 4);
    InitFunctionCallInfoData(*call, &function, function.fn_nargs, InvalidOid, nullptr, nullptr);
    std::copy(more.begin(), more.end(), std::copy_n(fcinfo->args, 2, call->args));
    return FunctionCallInvoke(call);
}

Datum create_public_ids(FunctionCallInfo fcinfo) {
    const List *path = fetch_search_path(false);
    return call_sql(fcinfo, "idgen_make_public_ids",
                    {REGROLEARRAYOID, BYTEAOID, REGNAMESPACEOID, REGNAMESPACEOID},
                    {{ObjectIdGetDatum(path ? linitial_oid(path) : InvalidOid), !path},
                     {ObjectIdGetDatum(schema_of(fcinfo)), false}});
}

Datum add_secret(FunctionCallInfo fcinfo) {
    return call_sql(fcinfo, "idgen_add_to_ring", {BYTEAOID, BOOLOID}, {});
}

} // namespace

IDGEN_EXPORT(seal, with_key_hidden<seal_id>)
IDGEN_EXPORT(unseal, with_key_hidden<unseal_id<true>>)
IDGEN_EXPORT(unseal_try_v3, with_key_hidden<unseal_id<false>>)
IDGEN_EXPORT(ring_seal, seal_by_ring)
IDGEN_EXPORT(ring_unseal, unseal_by_ring<true>)
IDGEN_EXPORT(ring_unseal_try, unseal_by_ring<false>)
IDGEN_EXPORT(add_secret, with_key_hidden<add_secret>)
IDGEN_EXPORT(create_public_ids, with_key_hidden<create_public_ids>)

} // namespace idgen
