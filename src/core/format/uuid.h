// The bit layouts of RFC 9562.
#pragma once

#include "core/bytes.h"

namespace idgen::uuid {

using Value = Bytes<16>;

// Sets the version (bits 48 to 51 from the top) and the variant (bits 64 and 65).
inline Value with_version(Uint128 number, unsigned version) {
    constexpr Uint128 marks = Uint128{0xf} << 76 | Uint128{3} << 62;
    return to_bytes<16>((number & ~marks) | Uint128{version} << 76 | Uint128{2} << 62);
}

} // namespace idgen::uuid
