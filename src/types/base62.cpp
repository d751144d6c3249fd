#include "core/format/base62.h"

#include "pg/call_cache.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/trim.h"
#include "types/uuid.h"

namespace idgen {
namespace {

const Alphabet<62> &base62_argument(FunctionCallInfo fcinfo) {
    const std::string_view digits = text_argument(fcinfo, 1);
    return *cached_for(fcinfo, {as_bytes(digits)}, [digits] {
        if (const Fault fault = base62::check_alphabet(digits))
            raise_bad_argument("alphabet", digits, fault);
        return Alphabet<62>{digits, "It is not in the alphabet."};
    });
}

} // namespace

IDGEN_FUNCTION(base62_from_uuid) {
    varlena *text = new_varlena(base62::width);
    base62::print(uuid_argument(fcinfo, 0), base62_argument(fcinfo), VARDATA(text));
    PG_RETURN_TEXT_P(text);
}

IDGEN_FUNCTION(base62_to_uuid) {
    const std::string_view text = trim_id(text_argument(fcinfo, 0));
    uuid::Value id;
    if (const Fault fault = base62::parse(text, base62_argument(fcinfo), id))
        raise_fault(base62::name, text, fault);
    return fixed_datum(id);
}

} // namespace idgen
