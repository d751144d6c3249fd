// Ids that look like those of the npm package shortid, and that its decoder reads.
//
// A character is a 6-bit index into the shuffled alphabet. As in the package, the low four bits of
// the first are a version and those of the second a worker, here the node's lowest bits. The rest
// of the first eight hold the rest of the node, and 34 bits of seconds. Only then comes the
// counter, in as few characters as it needs. With one field of varying width, no two ids can be
// spelled alike.
#pragma once

#include "core/codec/symbols.h"
#include "core/format/layout.h"

namespace idgen::shortid {

inline constexpr uint64_t version = 8; // the package's last was 7
inline constexpr size_t alphabet_size = 64;
inline constexpr size_t longest = 12;

// For the generator's positions only: these fields are never composed into one number.
inline constexpr Layout layout =
    Layout::of({{Field::time, bits(34)}, {Field::node, bits(10)}, {Field::counter, bits(24)}},
               1735689600000, 1000);

// The package's shuffle, with its random number generator and its floating point.
inline Symbols shuffle(const Symbols &source, uint64_t seed) {
    const auto draw = [&seed] {
        seed = (seed * 9301 + 49297) % 233280;
        return static_cast<double>(seed) / 233280;
    };
    std::array<uint8_t, alphabet_size> unused;
    for (size_t i = 0; i < alphabet_size; i++)
        unused[i] = static_cast<uint8_t>(i);

    Symbols shuffled;
    draw();
    for (size_t left = alphabet_size; left > 0; left--) {
        uint8_t *pick = unused.data() + static_cast<size_t>(draw() * static_cast<double>(left));
        shuffled.add(source[*pick]);
        std::copy(pick + 1, unused.data() + left, pick);
    }
    return shuffled;
}

// Returns the text's end.
inline char *write(const Symbols &shuffled, uint64_t seconds, uint64_t node, uint64_t counter,
                   char *out) {
    out = shuffled.write(seconds % 4 << 4 | version, out);
    out = shuffled.write(seconds / 4 % 4 << 4 | node % 16, out);
    for (int shift = 4; shift < 34; shift += 6)
        out = shuffled.write((seconds >> shift) % 64, out);
    out = shuffled.write(node / 16, out);
    for (; counter > 0; counter /= 64)
        out = shuffled.write(counter % 64, out);
    return out;
}

} // namespace idgen::shortid
