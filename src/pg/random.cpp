#include "pg/random.h"

namespace idgen {

constinit RandomPool random_pool;

void RandomPool::refill() {
    Assert(IsUnderPostmaster || !IsPostmasterEnvironment);
    if (!pg_strong_random(words_.data(), sizeof words_))
        ereport(ERROR,
                (errcode(ERRCODE_INTERNAL_ERROR), errmsg("could not generate random values")));
    left_ = words_.size();
}

} // namespace idgen
