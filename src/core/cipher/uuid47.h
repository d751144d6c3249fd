// UUIDv47: hides the time of a version 7 UUID under a keyed hash of its random bits.
#pragma once

#include "core/format/uuid.h"

namespace idgen {

// SipHash-2-4 (Aumasson and Bernstein, 2012) of a message of 8 to 15 bytes, given as the two
// little-endian words that it is padded to. The server has no SipHash.
inline uint64_t siphash(const Bytes<16> &key, uint64_t first, uint64_t last) {
    const uint64_t k0 = __builtin_bswap64(load_big_endian<uint64_t>(key.data()));
    const uint64_t k1 = __builtin_bswap64(load_big_endian<uint64_t>(key.data() + 8));
    uint64_t a = k0 ^ 0x736f6d6570736575;
    uint64_t b = k1 ^ 0x646f72616e646f6d;
    uint64_t c = k0 ^ 0x6c7967656e657261;
    uint64_t d = k1 ^ 0x7465646279746573;
    const auto rounds = [&](int count) {
        const auto mix = [](uint64_t &sum, uint64_t &other, int distance) {
            sum += other;
            other = std::rotl(other, distance) ^ sum;
        };
        while (count-- > 0) {
            mix(a, b, 13);
            a = std::rotl(a, 32);
            mix(c, d, 16);
            mix(a, d, 21);
            mix(c, b, 17);
            c = std::rotl(c, 32);
        }
    };
    for (const uint64_t word : {first, last}) {
        d ^= word;
        rounds(2);
        a ^= word;
    }
    c ^= 0xff;
    rounds(4);
    return a ^ b ^ c ^ d;
}

// Masks or unmasks, and marks the result as `version`. The message is bytes 6 to 15 without the
// version and variant.
inline uuid::Value toggle_uuid47(const uuid::Value &id, const Bytes<16> &key, unsigned version) {
    const uint64_t high = uuid::high_half(id);
    const uint64_t low = uuid::low_half(id);
    const uint64_t first = __builtin_bswap64(high % bits(12) << 48 | low % bits(62) >> 16);
    const uint64_t last = __builtin_bswap64(low << 48 | 10);
    return uuid::with_version(high ^ siphash(key, first, last) << 16, low, version);
}

} // namespace idgen
