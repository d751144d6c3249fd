// Public ids: a prefix, an underscore, and a sealed bigint as a base58 of 22 characters.
#include "core/cipher/seal.h"
#include "core/format/base58.h"
#include "core/format/typeid.h"
#include "pg/catalog.h"
#include "pg/cipher.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/trim.h"

extern "C" {
#include "catalog/namespace.h"
#include "catalog/pg_type_d.h"
}

namespace idgen {
namespace {

// The function F of core/cipher/seal.h, for the arguments (prefix, anything, secret).
struct Sealer {
    std::string_view prefix;
    ByteView secret;

    explicit Sealer(FunctionCallInfo fcinfo)
        : prefix(text_argument(fcinfo, 0)), secret(bytea_argument(fcinfo, 2)) {
        if (const Fault fault = prefix.empty() ? Fault{Fault::syntax, "A prefix is not empty."}
                                               : Typeid::check_prefix(prefix))
            raise_bad_argument("prefix", prefix, fault);
        if (secret.size() < 32 || secret.size() > 64)
            raise_bad_key(secret, "A secret has 32 to 64 bytes. That of public_id() is the one row "
                                  "of idgen_private.secret.");
    }

    // Returns use(F).
    auto with_f(auto use) const {
        return Hmac::with(secret, [&](const Hmac &hmac) {
            return use([&](uint8_t domain, uint64_t number) {
                return load_big_endian<uint64_t>(
                    hmac.of({{&domain, 1}, to_bytes<8>(number), as_bytes(prefix)}).data());
            });
        });
    }
};

Datum seal_id(FunctionCallInfo fcinfo) {
    const Sealer sealer(fcinfo);
    varlena *text = new_varlena(sealer.prefix.size() + 1 + Base58::width);
    char *out = std::copy(sealer.prefix.begin(), sealer.prefix.end(), VARDATA(text));
    *out++ = '_';
    Base58::print(sealer.with_f([&](auto f) { return seal(PG_GETARG_DATUM(1), f); }), out);
    return PointerGetDatum(text);
}

// Returns why `text` is no id of this sealer, or null.
const char *read_id(const Sealer &sealer, std::string_view text, Datum &id) {
    const std::string_view prefix = Typeid::prefix_in(text);
    if (prefix != sealer.prefix)
        return psprintf("Its prefix is %s, and not %s.", quoted(prefix), quoted(sealer.prefix));
    const std::string_view digits = slice(text, prefix.size() + 1, text.size());
    Bytes<16> sealed;
    if (digits.size() != Base58::width || Base58::parse(digits, sealed))
        return "After its prefix come 22 characters of base 58.";
    const std::optional<uint64_t> found = sealer.with_f([&](auto f) { return unseal(sealed, f); });
    id = found.value_or(0);
    return found ? nullptr : "It was altered, or was made with another secret.";
}

template <bool Raises> Datum unseal_id(FunctionCallInfo fcinfo) {
    const std::string_view text = trim_id(text_argument(fcinfo, 1));
    Datum id = 0;
    const char *reason = read_id(Sealer(fcinfo), text, id);
    if (reason && Raises)
        ereport(ERROR, (errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
                        errmsg("invalid public id: %s", quoted(text)), errdetail("%s", reason)));
    fcinfo->isnull = reason != nullptr;
    return id;
}

// The work is in SQL, which both editions share. It is called from here to keep a secret out of the
// log.
Datum create_public_ids(FunctionCallInfo fcinfo) {
    const Oid ours = schema_of(fcinfo);
    const List *path = fetch_search_path(false);
    FmgrInfo function;
    fmgr_info(function_in(ours, "idgen_make_public_ids",
                          {REGROLEARRAYOID, BYTEAOID, REGNAMESPACEOID, REGNAMESPACEOID}),
              &function);
    LOCAL_FCINFO(call, 4);
    InitFunctionCallInfoData(*call, &function, 4, InvalidOid, nullptr, nullptr);
    std::copy_n(fcinfo->args, 2, call->args);
    call->args[2] = {ObjectIdGetDatum(path ? linitial_oid(path) : InvalidOid), !path};
    call->args[3] = {ObjectIdGetDatum(ours), false};
    return FunctionCallInvoke(call);
}

} // namespace

IDGEN_EXPORT(seal, with_key_hidden<seal_id>)
IDGEN_EXPORT(unseal, with_key_hidden<unseal_id<true>>)
IDGEN_EXPORT(unseal_try_v3, with_key_hidden<unseal_id<false>>)
IDGEN_EXPORT(create_public_ids, with_key_hidden<create_public_ids>)

} // namespace idgen
