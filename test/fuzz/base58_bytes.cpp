#include "core/codec/base58_bytes.h"

#include "fuzz/round_trip.h"

using namespace idgen;
using namespace idgen::base58_bytes;

static std::string encoded(ByteView bytes) {
    std::vector<uint32_t> scratch(scratch_limbs(bytes.size()));
    std::vector<char> text(max_digits(bytes.size()));
    return {text.data(), encode(bytes, bitcoin, scratch.data(), text.data(), [] {})};
}

static bool decoded(std::string_view text, std::vector<uint8_t> &bytes) {
    std::vector<uint32_t> scratch(scratch_limbs(text.size()));
    bytes = std::vector<uint8_t>(text.size());
    size_t size = 0;
    const Fault fault = decode(text, bitcoin, scratch.data(), bytes.data(), size, [] {});
    bytes.resize(size);
    return !refused(fault, text);
}

FUZZ(input) {
    std::vector<uint8_t> bytes;
    if (decoded(input, bytes))
        require(encoded(bytes) == input);
    require(decoded(encoded(as_bytes(input)), bytes) && as_text(bytes) == input);
}
