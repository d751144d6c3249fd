#include "core/format/ksuid.h"
#include "core/format/objectid.h"
#include "core/format/pushid.h"
#include "core/format/ulid.h"
#include "core/format/uuid.h"
#include "core/gen/wide.h"
#include "unit/reference.h"

#include <gtest/gtest.h>
#include <random>

namespace idgen {
namespace {

using reference::now;

// make(time, counter, random) ascends with the position, whatever the random bits are.
void expect_ordered(auto make, int random_bits) {
    std::mt19937_64 random{6};
    for (int i = 0; i < 20000; i++) {
        const UnixMs time = now + static_cast<UnixMs>(random() % 5000);
        const uint64_t counter = random() % (bits(16) - 1);
        ASSERT_LT(make(time, counter, UINT64_MAX), make(time, counter + 1, 0));
        ASSERT_LT(make(time, bits(16) - 1, UINT64_MAX), make(time + 1, 0, 0));
    }
    const auto ones = make(now, 0, UINT64_MAX);
    const auto zeros = make(now, 0, 0);
    int differing = 0;
    for (size_t i = 0; i < ones.size(); i++)
        differing += std::popcount(static_cast<uint8_t>(ones[i] ^ zeros[i]));
    EXPECT_EQ(differing, random_bits);
}

template <class F> auto key(UnixMs time, uint64_t counter, uint64_t random) {
    return ordered_key<F>(time, counter, [random] { return random; });
}

TEST(Wide, KeysAscendAndKeepTheirRandomBits) {
    expect_ordered(key<Ulid>, 64);
    expect_ordered(key<Pushid>, 56);
    expect_ordered(key<Ksuid>, 102);
    expect_ordered(
        [](UnixMs time, uint64_t counter, uint64_t random) {
            return uuid::time_first(static_cast<uint64_t>(time), counter, random);
        },
        58);
    expect_ordered(
        [](UnixMs time, uint64_t counter, uint64_t random) {
            return uuid::v6(uuid::gregorian.tick_at(time), counter, random);
        },
        56);
}

TEST(Uuid, Version1IsTheExampleOfTheRfc) {
    EXPECT_EQ(to_number(uuid::v1(0x1ec9414c232ab00, 0x33c89f6bdeced846)),
              Uint128{0xc232ab00941411ec} << 64 | 0xb3c89f6bdeced846);
}

TEST(Objectid, CounterWrapsButNeverComesRound) {
    uint64_t draws = 0;
    const auto random = [&draws] { return ++draws << 40 | 0xfffffd; };
    Objectid::Source source;
    for (const uint64_t counter : {0xfffffe, 0xffffff, 0, 1})
        EXPECT_EQ(to_number(source.next(random)), bits(40) | counter);
    for (uint64_t i = 4; i < bits(24); i++)
        source.next(random);
    EXPECT_EQ(to_number(source.next(random)), 2 * bits(40) | 0xfffffe);
}

} // namespace
} // namespace idgen
