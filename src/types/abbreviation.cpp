#include "types/abbreviation.h"

#include "pg/datum.h"

extern "C" {
#include "common/hashfn.h"
#include "lib/hyperloglog.h"
}

namespace idgen {
namespace {

// If most keys begin alike, as those of one TypeID prefix do, abbreviation only slows a sort. As in
// uuid.c, we estimate the number of distinct abbreviations, and stop counting (`settled`) once
// there are enough.
struct Variety {
    hyperLogLogState distinct;
    bool settled;
};

bool should_stop(int rows, SortSupport sort) {
    constexpr int fair_sample = 10'000;
    constexpr double plenty = 100'000;
    constexpr double rows_per_abbreviation = 2000;

    auto *variety = static_cast<Variety *>(sort->ssup_extra);
    if (variety->settled || rows < fair_sample)
        return false;
    const double distinct = estimateHyperLogLog(&variety->distinct);
    variety->settled = distinct > plenty;
    return !variety->settled && distinct * rows_per_abbreviation < rows;
}

} // namespace

void start_abbreviating(SortSupport sort, Datum (*converter)(Datum, SortSupport)) {
    MemoryContext previous = MemoryContextSwitchTo(sort->ssup_cxt);
    auto *variety = allocate<Variety>();
    initHyperLogLog(&variety->distinct, 10);
    variety->settled = false;
    MemoryContextSwitchTo(previous);

    sort->ssup_extra = variety;
    sort->abbrev_full_comparator = sort->comparator;
    sort->comparator = compat::compare_unsigned_datums;
    sort->abbrev_converter = converter;
    sort->abbrev_abort = should_stop;
}

Datum abbreviate(ByteView key, SortSupport sort) {
    Bytes<8> head{};
    if (key.size() >= head.size())
        memcpy(head.data(), key.data(), head.size());
    else
        memcpy(head.data(), key.data(), key.size());
    const auto abbreviation = load_big_endian<uint64_t>(head.data());

    auto *variety = static_cast<Variety *>(sort->ssup_extra);
    if (!variety->settled)
        addHyperLogLog(&variety->distinct,
                       murmurhash32(static_cast<uint32>(abbreviation >> 32) ^
                                    murmurhash32(static_cast<uint32>(abbreviation))));
    return abbreviation;
}

} // namespace idgen
