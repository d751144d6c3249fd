// The functions <name>_decode and <name>_try, for text that is read with options.
//
// Coder is made from the call's arguments. It has a `name`, and Fault decode(text, Datum &result).
#pragma once

#include "pg/datum.h"
#include "pg/errors.h"

namespace idgen {

template <class Coder> Datum decode_or_raise(FunctionCallInfo fcinfo) {
    const std::string_view text = trim(text_argument(fcinfo, 0));
    Datum result = 0;
    if (const Fault fault = Coder{fcinfo}.decode(text, result))
        raise_fault(Coder::name, text, fault);
    return result;
}

template <class Coder> Datum decode_or_null(FunctionCallInfo fcinfo) {
    Datum result = 0;
    if (Coder{fcinfo}.decode(trim(text_argument(fcinfo, 0)), result))
        PG_RETURN_NULL();
    return result;
}

} // namespace idgen
