#include "core/cipher/speck.h"

#include <gtest/gtest.h>

namespace idgen {
namespace {

TEST(Speck64, GivesThePublishedVector) {
    const Speck64 cipher(to_bytes<16>(Uint128{0x1b1a191813121110} << 64 | 0x0b0a090803020100));
    EXPECT_EQ(cipher.encrypt(0x3b7265747475432d), 0x8c6fa548454e028b);
    EXPECT_EQ(cipher.decrypt(0x8c6fa548454e028b), 0x3b7265747475432d);
}

} // namespace
} // namespace idgen
