// Keys of 120 bits or more. They share one generator, whose position is a Unix millisecond and a
// 16-bit counter. Random bits, and no node, keep apart the ids of different writers.
#pragma once

#include "core/format/key_format.h"
#include "core/format/layout.h"

namespace idgen {

inline constexpr Layout wide_layout =
    Layout::of({{Field::time, bits(48)}, {Field::counter, bits(16)}}, 0);

// A key that begins with the word `head`, and is random after it.
template <FixedFormat F> typename F::Value random_key(uint64_t head, auto random_word) {
    typename F::Value key;
    for (size_t end = F::size; end > 8; end -= 8)
        store_big_endian<uint64_t>(&key[end - 8], random_word());
    store_big_endian(key.data(), head);
    return key;
}

// The tick of `time`, the millisecond within it if it is longer, the counter, and random bits.
template <TimedFormat F>
typename F::Value ordered_key(UnixMs time, uint64_t counter, auto random_word) {
    constexpr auto tick_ms = static_cast<uint64_t>(F::timeline.tick_ms);
    constexpr auto ms_bits = static_cast<unsigned>(std::bit_width(tick_ms - 1));
    constexpr unsigned spare_bits = 64 - F::time_bits - ms_bits - 16;
    static_assert(spare_bits < 64 && spare_bits + 8 * (F::size - 8) >= 56,
                  "IDGEN_WIDE needs room for the time, a 16-bit counter and 56 random bits. A "
                  "shorter format needs a generator of its own, as in types/objectid.cpp.");

    const auto elapsed = static_cast<uint64_t>(time - F::timeline.epoch);
    uint64_t head = (elapsed / tick_ms << ms_bits | elapsed % tick_ms) << 16 | counter;
    if constexpr (spare_bits > 0)
        head = head << spare_bits | random_word() % bits(spare_bits);
    return random_key<F>(head, random_word);
}

} // namespace idgen
