// Strong random bits, fetched in bulk because a call to pg_strong_random costs more than an id.
#pragma once

#include "pg/server.h"

namespace idgen {

class RandomPool {
  public:
    uint64_t word() {
        if (left_ == 0) [[unlikely]]
            refill();
        return words_[--left_];
    }

  private:
    void refill();

    size_t left_ = 0;
    std::array<uint64_t, 1024> words_{};
};

// Filled only by SQL functions. The postmaster runs none, so a new backend inherits an empty pool.
extern constinit RandomPool random_pool;

// 64 random bits. It is an object, so that the core's templates can take it and inline it.
inline constexpr auto random_word = [] { return random_pool.word(); };

// Used in place of random_word to make an id whose random bits are all zero: the least id of a
// position.
inline uint64_t no_random_word() { return 0; }

} // namespace idgen
