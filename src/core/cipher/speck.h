// Speck64/128 (Beaulieu and others, "The SIMON and SPECK Families of Lightweight Block Ciphers",
// 2013). The server has no cipher with a 64-bit block.
#pragma once

#include "core/bytes.h"

namespace idgen {

// Keys and blocks are big-endian, so they read as the paper's test vectors are printed.
class Speck64 {
  public:
    explicit Speck64(const Bytes<16> &key) {
        const auto word = [&key](size_t i) { return load_big_endian<uint32_t>(&key[4 * i]); };
        std::array<uint32_t, 3> rest{word(2), word(1), word(0)};
        uint32_t next = word(3);
        for (uint32_t i = 0; i < round_keys_.size(); i++) {
            round_keys_[i] = next;
            round(rest[i % 3], next, i);
        }
    }

    uint64_t encrypt(uint64_t block) const {
        auto x = static_cast<uint32_t>(block >> 32);
        auto y = static_cast<uint32_t>(block);
        for (const uint32_t key : round_keys_)
            round(x, y, key);
        return uint64_t{x} << 32 | y;
    }

    uint64_t decrypt(uint64_t block) const {
        auto x = static_cast<uint32_t>(block >> 32);
        auto y = static_cast<uint32_t>(block);
        for (size_t i = round_keys_.size(); i-- > 0;) {
            y = std::rotr(y ^ x, 3);
            x = std::rotl((x ^ round_keys_[i]) - y, 8);
        }
        return uint64_t{x} << 32 | y;
    }

  private:
    static void round(uint32_t &x, uint32_t &y, uint32_t key) {
        x = (std::rotr(x, 8) + y) ^ key;
        y = std::rotl(y, 3) ^ x;
    }

    std::array<uint32_t, 27> round_keys_;
};

} // namespace idgen
