// A keyed permutation of the numbers below any size: the generalized Feistel network with cycle
// walking of Black and Rogaway, "Ciphers with Arbitrary Finite Domains", 2002. Short codes depend
// on it, so it never changes. For N numbers:
//
// 1. F(i, R) is SipHash-2-4 of R in four little-endian bytes, and i in one. For a short code its
//    key is derive_key() for the purpose "idgen_code:N:", with N in decimal.
// 2. The side s is the square root of N, rounded up, and at least 16. A number is L * s + R.
// 3. Round i, from 0, turns (L, R) into (R, (L + floor(s * F(i, R) / 2^64)) mod s).
// 4. After the rounds of rounds_for(), the whole is repeated until the result is below N.
#pragma once

#include "core/cipher/siphash.h"

#include <algorithm>

namespace idgen {

class Feistel {
  public:
    // The size is from 1 to 2^63.
    Feistel(const Bytes<16> &key, uint64_t size)
        : key_(key), size_(size), side_(side_for(std::max(size, smallest_square))),
          rounds_(rounds_for(size)) {}

    uint64_t size() const { return size_; }

    uint64_t encrypt(uint64_t number) const {
        return walk(number, [this](uint64_t &left, uint64_t &right) {
            for (uint64_t round = 0; round < rounds_; round++) {
                left = reduce(left + noise(round, right));
                std::swap(left, right);
            }
        });
    }

    uint64_t decrypt(uint64_t number) const {
        return walk(number, [this](uint64_t &left, uint64_t &right) {
            for (uint64_t round = rounds_; round-- > 0;) {
                std::swap(left, right);
                left = reduce(left + side_ - noise(round, right));
            }
        });
    }

  private:
    // A network on fewer values mixes badly, so a smaller domain walks within this one.
    static constexpr uint64_t smallest_square = 256;

    // The square root, rounded up. It is below 2^32.
    static uint64_t side_for(uint64_t size) {
        uint64_t too_small = 0;
        for (uint64_t step = bits(31); step > 0; step /= 2)
            if ((too_small + step) * (too_small + step) < size)
                too_small += step;
        return too_small + 1;
    }

    // The number of rounds that FFX-A2 (Bellare, Rogaway and Spies, 2010) uses for this many bits.
    static uint64_t rounds_for(uint64_t size) {
        const auto width = std::bit_width(size - 1);
        return width >= 32 ? 12 : width >= 20 ? 18 : width >= 14 ? 24 : width >= 10 ? 30 : 36;
    }

    // The round function F. Its message has five bytes. Rounds cannot overlap in the processor,
    // since each needs the last one's result, so latency decides: Speck would take twice as long.
    uint64_t noise(uint64_t round, uint64_t half) const {
        const uint64_t hash = siphash(key_, {uint64_t{5} << 56 | round << 32 | half});
        return static_cast<uint64_t>(Uint128{hash} * side_ >> 64);
    }

    uint64_t reduce(uint64_t sum) const { return sum < side_ ? sum : sum - side_; }

    // Cycle walking: applies `step` until the result is below the size. The loop ends because
    // `step` is a permutation, so at worst it comes back to `number`, which is below the size.
    uint64_t walk(uint64_t number, auto step) const {
        uint64_t left = number / side_;
        uint64_t right = number % side_;
        do
            step(left, right);
        while (left * side_ + right >= size_);
        return left * side_ + right;
    }

    Bytes<16> key_;
    uint64_t size_;
    uint64_t side_;
    uint64_t rounds_;
};

} // namespace idgen
