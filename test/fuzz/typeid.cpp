#include "core/format/typeid.h"

#include "fuzz/round_trip.h"

using namespace idgen;

FUZZ(input) {
    Typeid::Value key;
    if (!refused(Typeid::parse(input, key), input))
        require(!Typeid::check(key) && print_and_read_back<Typeid>(key) == input);

    if (const ByteView bytes = as_bytes(input); !refused(Typeid::check(bytes), input)) {
        Typeid::make(Typeid::prefix(bytes), Typeid::uuid(bytes), key);
        require(compare_bytes(key, bytes) == 0);
        print_and_read_back<Typeid>(key);
    }
}
