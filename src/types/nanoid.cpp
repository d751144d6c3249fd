// Random text: NanoID and cuid2.
#include "core/gen/nanoid.h"

#include "pg/call_cache.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/random.h"
#include "types/symbols.h"

namespace idgen {

IDGEN_FUNCTION(nanoid_generate) {
    const auto length = static_cast<size_t>(check_range("size", PG_GETARG_INT32(0), 1, 65536));
    const ByteView alphabet = bytea_argument(fcinfo, 1);
    const Symbols &symbols = *cached_for(fcinfo, {alphabet}, [alphabet] {
        return read_symbols(as_text(alphabet), 2, Symbols::most);
    });
    return symbols_datum(
        length, [&](char *out) { return write_nanoid(symbols, length, random_word, out); });
}

// The library hashes a time, a counter and a fingerprint to make up for weak randomness. Nothing
// can be read back, so strong random characters are the same format.
IDGEN_FUNCTION(cuid2_generate) {
    static constexpr Symbols first{cuid2_letters};
    static constexpr Symbols others{cuid2_alphabet};
    const auto length = static_cast<size_t>(check_range("length", PG_GETARG_INT32(0), 2, 32));
    return symbols_datum(length, [length](char *out) {
        return write_nanoid(others, length - 1, random_word,
                            write_nanoid(first, 1, random_word, out));
    });
}

} // namespace idgen
