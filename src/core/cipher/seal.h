// The cipher of public ids, a synthetic-IV construction. It never changes.
//
// F(d, x) is the first 8 bytes of HMAC-SHA-256(secret, the byte d, x, the prefix), and numbers are
// 8 big-endian bytes. The sealed id is tag = F(1, id), and then id XOR F(2, tag). So any change to
// it gives another id, whose tag fits by a chance of 1 in 2^64.
#pragma once

#include "core/bytes.h"

#include <optional>

namespace idgen {

Bytes<16> seal(uint64_t id, auto f) {
    const uint64_t tag = f(1, id);
    return to_bytes<16>(Uint128{tag} << 64 | (id ^ f(2, tag)));
}

std::optional<uint64_t> unseal(const Bytes<16> &sealed, auto f) {
    const auto tag = load_big_endian<uint64_t>(sealed.data());
    const uint64_t id = load_big_endian<uint64_t>(&sealed[8]) ^ f(2, tag);
    return f(1, id) == tag ? std::optional{id} : std::nullopt;
}

} // namespace idgen
