#include "core/format/shortuuid.h"

#include "types/type.h"

namespace idgen {

IDGEN_FIXED_KEY(shortuuid, Shortuuid)
IDGEN_BYTEA_CASTS(shortuuid, Shortuuid)

IDGEN_FUNCTION(shortuuid_from_legacy) {
    const std::string_view text = trim_id(text_argument(fcinfo, 0));
    Shortuuid::Value key;
    if (const Fault fault = Shortuuid::parse_legacy(text, key); is_refused(fault))
        raise_fault(Shortuuid::name, text, fault);
    return fixed_datum(key);
}

IDGEN_FUNCTION(shortuuid_to_legacy) {
    varlena *text = new_varlena(Shortuuid::width);
    Shortuuid::print_legacy(key_argument<Shortuuid>(fcinfo, 0), VARDATA(text));
    PG_RETURN_TEXT_P(text);
}

} // namespace idgen
