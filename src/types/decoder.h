// The functions <name>_decode and <name>_try, for text that is read with options.
//
// Coder is made from the call's arguments. It has a `name`, and Fault decode(text, Datum &result).
#pragma once

#include "pg/errors.h"
#include "pg/trim.h"

namespace idgen {

template <class Coder, bool Raises> Datum decode_argument(FunctionCallInfo fcinfo) {
    const Coder coder{fcinfo};
    std::string_view text = text_argument(fcinfo, 0);
    Datum result = 0;
    const Fault fault =
        read_trimmed(text, [&](std::string_view trimmed) { return coder.decode(trimmed, result); });
    if (fault && Raises)
        raise_fault(Coder::name, text, fault);
    fcinfo->isnull = static_cast<bool>(fault);
    return result;
}

template <class Coder> constexpr auto decode_or_raise = decode_argument<Coder, true>;
template <class Coder> constexpr auto decode_or_null = decode_argument<Coder, false>;

} // namespace idgen
