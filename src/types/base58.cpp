#include "core/format/base58.h"

#include "types/type.h"

extern "C" {
#include "access/detoast.h"
}

namespace idgen {
namespace {

const Alphabet<58> &alphabet_argument(FunctionCallInfo fcinfo, int n) {
    const std::string_view name = trim(text_argument(fcinfo, n));
    if (equal_ignoring_case(name, "flickr"))
        return base58_bytes::flickr;
    if (equal_ignoring_case(name, "bitcoin"))
        return base58_bytes::bitcoin;
    if (equal_ignoring_case(name, "ripple"))
        return base58_bytes::ripple;
    raise_bad_argument(
        "base58 alphabet", name,
        {Fault::syntax, "The alphabets are \"bitcoin\", \"flickr\" and \"ripple\"."});
}

void check_size(size_t size, size_t limit) {
    if (size > limit)
        ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
                        errmsg("input of %zu bytes is too long for base58", size),
                        errdetail("%s", base58_bytes::limit_rule)));
}

} // namespace

IDGEN_FIXED_KEY(base58, Base58)
IDGEN_BYTEA_CASTS(base58, Base58)

IDGEN_FUNCTION(base58_from_uuid) {
    std::array<char, Base58::width> buffer;
    return text_datum(Base58::print_in(key_argument<Base58>(fcinfo, 0),
                                       alphabet_argument(fcinfo, 1), PG_GETARG_BOOL(2),
                                       buffer.data()));
}

IDGEN_FUNCTION(base58_to_uuid) {
    const std::string_view text = trim_id(text_argument(fcinfo, 0));
    Base58::Value key;
    if (const Fault fault = Base58::parse_uuid(text, key, alphabet_argument(fcinfo, 1));
        is_refused(fault))
        raise_fault(Base58::name, text, fault);
    return fixed_datum(key);
}

IDGEN_FUNCTION(base58_encode) {
    using namespace base58_bytes;
    check_size(toast_raw_datum_size(PG_GETARG_DATUM(0)) - VARHDRSZ, max_bytes);
    const ByteView bytes = bytea_argument(fcinfo, 0);
    varlena *text = new_varlena(max_digits(bytes.size()));
    const size_t size =
        encode(bytes, alphabet_argument(fcinfo, 1), allocate<uint32_t>(scratch_limbs(bytes.size())),
               VARDATA(text), poll_interrupts);
    SET_VARSIZE(text, VARHDRSZ + size);
    PG_RETURN_TEXT_P(text);
}

IDGEN_FUNCTION(base58_decode) {
    using namespace base58_bytes;
    const std::string_view text = trim_id(text_argument(fcinfo, 0));
    check_size(text.size(), max_digits(max_bytes));
    auto *bytes = allocate<uint8_t>(text.size());
    size_t size = 0;
    if (const Fault fault =
            decode(text, alphabet_argument(fcinfo, 1),
                   allocate<uint32_t>(scratch_limbs(text.size())), bytes, size, poll_interrupts))
        raise_fault(Base58::name, text, fault);
    return bytea_datum({bytes, size});
}

} // namespace idgen
