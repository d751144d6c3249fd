// The binary form is the text, so this covers both.
#include "core/format/scoped_id.h"

#include "fuzz/round_trip.h"

using namespace idgen;

FUZZ(input) {
    ScopedId::Value key;
    if (refused(ScopedId::parse(input, key), input))
        return;
    const std::string text = print_and_read_back<ScopedId>(key);
    require(text == input || text + "/" == input);

    if (const auto step = ScopedId::last_step(key)) {
        ScopedId::Value child;
        require(!ScopedId::child(step->scope, step->kind, step->slug, child));
        require(compare_bytes(child, key) == 0);
        require(ScopedId::is_within(key, step->scope) && !ScopedId::is_within(step->scope, key));
        require(ScopedId::depth(key) == ScopedId::depth(step->scope) + 1);
    }
}
