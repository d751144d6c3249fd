// What every fuzz target checks. Buffers are of the exact size, so that ASan sees any overrun.
#pragma once

#include "core/format/key_format.h"

#include <cstdlib>
#include <string>
#include <vector>

#define FUZZ(input)                                                                                \
    static void fuzz(std::string_view);                                                            \
    extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {                      \
        fuzz(idgen::as_text({data, size}));                                                        \
        return 0;                                                                                  \
    }                                                                                              \
    static void fuzz(std::string_view input)

namespace idgen {

inline void require(bool condition) {
    if (!condition)
        abort();
}

// An error message needs a rule, and an offset within the input.
inline bool refused(const Fault &fault, std::string_view input) {
    require(!fault || fault.rule);
    require(fault.kind != Fault::character || fault.offset < input.size());
    return static_cast<bool>(fault);
}

// Prints a key, and checks that the text reads back as the same bytes.
template <KeyFormat F> std::string print_and_read_back(const typename F::Value &key) {
    std::vector<char> text(F::text_size(key));
    F::print(key, text.data());
    typename F::Value again;
    require(!F::parse({text.data(), text.size()}, again));
    require(compare_bytes(ByteView(key), ByteView(again)) == 0);
    return {text.begin(), text.end()};
}

} // namespace idgen
