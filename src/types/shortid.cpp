#include "core/format/shortid.h"

#include "generator/node.h"
#include "generator/registry.h"
#include "pg/call_cache.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/trim.h"
#include "types/symbols.h"

namespace idgen {
namespace {

// For the arguments (seed, alphabet), from the n-th on.
const Symbols &shuffled_arguments(FunctionCallInfo fcinfo, int n) {
    const uint64_t seed = check_below("seed", PG_GETARG_INT32(n), bits(31));
    const ByteView alphabet = bytea_argument(fcinfo, n + 1);
    return *cached_for(fcinfo, {to_bytes<8>(seed), alphabet}, [=] {
        constexpr size_t size = shortid::alphabet_size;
        return shortid::shuffle(read_symbols(as_text(alphabet), size, size), seed);
    });
}

} // namespace

IDGEN_FUNCTION(shortid_generate) {
    const Symbols &symbols = shuffled_arguments(fcinfo, 0);
    const uint64_t node = current_node(shortid::layout.size(Field::node));
    const Generator::Stamp stamp = shortid_generator.next(fcinfo);
    return symbols_datum(shortid::longest, [&](char *out) {
        return shortid::write(symbols, stamp.tick, node, stamp.counter, out);
    });
}

// The shortest ids that the package made have a version, a worker and one digit of seconds.
IDGEN_FUNCTION(shortid_worker) {
    const std::string_view text = trim_id(text_argument(fcinfo, 0));
    const Symbols &symbols = shuffled_arguments(fcinfo, 1);
    size_t count = 0;
    size_t worker = 0;
    for (size_t at = 0; at < text.size(); count++, poll_interrupts()) {
        const std::string_view character = character_at(text, at);
        const size_t index = symbols.find(character);
        if (index == symbols.size())
            raise_fault("shortid", text, {Fault::character, "It is not in the alphabet.", at});
        if (count == 1)
            worker = index % 16;
        at += character.size();
    }
    if (count < 3)
        raise_fault("shortid", text, {Fault::length, "A shortid has 3 characters or more."});
    PG_RETURN_INT32(static_cast<int32>(worker));
}

} // namespace idgen
