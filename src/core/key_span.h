// The least and the greatest of some keys, as a GiST index stores them. This form never changes.
#pragma once

#include "core/bytes.h"

#include <algorithm>

namespace idgen {

// For keys of N bytes, it is stored as one key, or as two. For N = 0, where keys vary in size, a
// byte comes first: 0 before one key, or else one more than the size of the first of two. Those two
// are cut short, so that a page holds many.
template <size_t N> struct KeySpan {
    static constexpr size_t longest_end = N > 0 ? N : 120;
    static constexpr size_t header = N > 0 ? 0 : 1;

    ByteView low;
    ByteView high;

    static KeySpan read(ByteView stored) {
        const ByteView ends = stored.subspan(header);
        if constexpr (N > 0)
            return {ends.first(N), ends.last(N)};
        else
            return stored[0] == 0 ? KeySpan{ends, ends}
                                  : KeySpan{ends.first(stored[0] - 1), ends.subspan(stored[0] - 1)};
    }

    bool is_one_key() const { return low.data() == high.data() && low.size() == high.size(); }

    size_t stored_size() const { return header + low.size() + (is_one_key() ? 0 : high.size()); }

    void write(uint8_t *out) const {
        if constexpr (N == 0)
            *out++ = is_one_key() ? 0 : static_cast<uint8_t>(low.size() + 1);
        out = std::copy(low.begin(), low.end(), out);
        if (!is_one_key())
            std::copy(high.begin(), high.end(), out);
    }

    static int compare(ByteView a, ByteView b) {
        if constexpr (N > 0)
            return compare_bytes<N>(a.data(), b.data());
        else
            return compare_bytes(a, b);
    }

    // Truncates a key to longest_end bytes. That never reverses the order of two keys, but can make
    // them equal.
    static ByteView cut(ByteView key) { return key.first(std::min(key.size(), longest_end)); }

    KeySpan cut() const { return {cut(low), cut(high)}; }

    KeySpan joined(const KeySpan &other) const {
        return {compare(other.low, low) < 0 ? other.low : low,
                compare(other.high, high) > 0 ? other.high : high};
    }

    // 0 if `other` is within this one, and otherwise larger the further it reaches out.
    float reach_of(const KeySpan &other) const {
        return std::max(gap(other.low, low), gap(high, other.high));
    }

  private:
    // A logarithm of how far `above` is above `below`, judged by the first word in which they
    // differ.
    static float gap(ByteView below, ByteView above) {
        if (compare(below, above) >= 0)
            return 0;
        for (size_t at = 0; at < longest_end; at += 8)
            if (const uint64_t distance = word(above, at) - word(below, at))
                return rough_log2(distance) + static_cast<float>(8 * (longest_end - at + 8));
        return 1;
    }

    // The bits of a float, read as a number with 23 after the point, less the exponent's bias.
    static float rough_log2(uint64_t number) {
        const auto real = static_cast<float>(number);
        int32_t bits = 0;
        memcpy(&bits, &real, sizeof bits);
        return static_cast<float>(bits) / (1 << 23) - 127;
    }

    static uint64_t word(ByteView key, size_t at) {
        if (at + 8 <= key.size())
            return load_big_endian<uint64_t>(&key[at]);
        Bytes<8> padded{};
        if (at < key.size())
            std::copy(key.begin() + static_cast<ptrdiff_t>(at), key.end(), padded.begin());
        return load_big_endian<uint64_t>(padded.data());
    }
};

} // namespace idgen
