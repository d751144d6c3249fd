// Reading a user's alphabet, in the database's encoding.
#pragma once

#include "core/codec/symbols.h"
#include "pg/datum.h"

namespace idgen {

// Raises an error unless it has from `fewest` to `most` characters, all different.
Symbols read_symbols(std::string_view alphabet, size_t fewest, size_t most);

// Raises an error if it has white space, which would be trimmed from the ends of an id.
void refuse_spaces(std::string_view alphabet);

// Text of up to `length` symbols. write(out) returns their end.
Datum symbols_datum(size_t length, auto write) {
    varlena *text = new_varlena(length * Symbols::widest);
    SET_VARSIZE(text, VARHDRSZ + (write(VARDATA(text)) - VARDATA(text)));
    return PointerGetDatum(text);
}

} // namespace idgen
