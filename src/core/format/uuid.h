// The bit layouts of RFC 9562.
#pragma once

#include "core/bytes.h"
#include "core/timeline.h"

#include <optional>

namespace idgen::uuid {

using Value = Bytes<16>;

// Sets the version (bits 48 to 51 from the top) and the variant (bits 64 and 65).
inline Value with_version(uint64_t high, uint64_t low, unsigned version) {
    Value id;
    store_big_endian(id.data(), (high & ~uint64_t{0xf000}) | version << 12);
    store_big_endian(id.data() + 8, low % bits(62) | bits(63));
    return id;
}

inline uint64_t high_half(const Value &id) { return load_big_endian<uint64_t>(id.data()); }
inline uint64_t low_half(const Value &id) { return load_big_endian<uint64_t>(id.data() + 8); }

// Only UUIDs of the RFC's variant have a version.
inline std::optional<unsigned> version(const Value &id) {
    return id[8] >> 6 == 2 ? std::optional<unsigned>{id[6] >> 4} : std::nullopt;
}

// Versions 1, 2 and 6 count 60 bits of 100 ns steps from 1582-10-15.
inline constexpr uint64_t steps_per_ms = 10'000;
inline constexpr Timeline gregorian{-12219292800000, 1, bits(60) / steps_per_ms};

// Set in a node that is not a MAC address.
inline constexpr uint64_t multicast = bits(40);

// The clock sequence and the node are random in each id.
inline Value v1(uint64_t steps, uint64_t random) {
    return with_version(steps << 32 | (steps >> 32) % bits(16) << 16 | steps >> 48,
                        random | multicast, 1);
}

// DCE Security: version 1 with a local id for the time's low field, and the domain for the clock
// sequence's low byte.
inline Value v2(uint64_t steps, uint8_t domain, uint32_t local_id, uint64_t random) {
    Value id = v1(steps, random);
    store_big_endian(id.data(), local_id);
    id[9] = domain;
    return with_version(high_half(id), low_half(id), 2);
}

// Of the 16-bit counter, 11 bits count steps within the millisecond and 5 begin the clock sequence.
// That leaves 56 random bits.
inline Value v6(uint64_t gregorian_ms, uint64_t counter, uint64_t random) {
    const uint64_t steps = gregorian_ms * steps_per_ms + counter / 32;
    return with_version(steps >> 12 << 16 | steps % bits(12),
                        counter % 32 << 57 | random % bits(57) | multicast, 6);
}

// Version 7, or a COMB if marked as version 4: Unix milliseconds, a 16-bit counter that the variant
// bits split into 12 and 4, and 58 random bits.
inline Value time_first(uint64_t ms, uint64_t counter, uint64_t random, unsigned version = 7) {
    return with_version(ms << 16 | counter / 16, counter % 16 << 58 | random % bits(58), version);
}

inline Value least_v7(uint64_t ms) { return time_first(ms, 0, 0); }
inline Value greatest_v7(uint64_t ms) { return time_first(ms, bits(16) - 1, UINT64_MAX); }

inline UnixMs leading_ms(const Value &id) { return static_cast<UnixMs>(high_half(id) >> 16); }

// Microseconds since 1970, rounded down, for versions 1, 6 and 7.
inline std::optional<int64_t> unix_microseconds(const Value &id) {
    const uint64_t high = high_half(id);
    const auto from_steps = [](uint64_t steps) {
        return static_cast<int64_t>(steps / 10) + gregorian.epoch * 1000;
    };
    switch (version(id).value_or(0)) {
    case 1:
        return from_steps(high % bits(12) << 48 | (high >> 16) % bits(16) << 32 | high >> 32);
    case 6:
        return from_steps(high >> 16 << 12 | high % bits(12));
    case 7:
        return leading_ms(id) * 1000;
    default:
        return {};
    }
}

} // namespace idgen::uuid
