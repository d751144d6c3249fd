// Keeps what a function derives from its arguments, for as long as they stay the same between rows.
#pragma once

#include "pg/datum.h"

#include <new>

namespace idgen {

// Points to make(), or to the last result in `slot` if the inputs were the same. The result must
// not point into them.
template <size_t N>
const auto *cached_in(void *&slot, MemoryContext memory, const ByteView (&inputs)[N], auto make) {
    // The inputs' bytes follow it in memory.
    struct Entry {
        decltype(make()) result;
        std::array<ByteView, N> inputs;
    };
    static_assert(std::is_trivially_destructible_v<Entry>);

    auto *last = static_cast<Entry *>(slot);
    const auto same = [](ByteView a, ByteView b) { return as_text(a) == as_text(b); };
    if (last && std::equal(inputs, inputs + N, last->inputs.begin(), same)) [[likely]]
        return &last->result;

    const auto result = make();
    size_t size = sizeof(Entry);
    for (const ByteView input : inputs)
        size += input.size();
    auto *entry = new (MemoryContextAlloc(memory, size)) Entry{result, {}};
    auto *copy = reinterpret_cast<uint8_t *>(entry + 1);
    for (size_t i = 0; i < N; i++) {
        entry->inputs[i] = {copy, inputs[i].size()};
        copy = std::copy(inputs[i].begin(), inputs[i].end(), copy);
    }
    if (last)
        pfree(last);
    slot = entry;
    return &entry->result;
}

// The same for the last result at this call site.
template <size_t N>
const auto *cached_for(FunctionCallInfo fcinfo, const ByteView (&inputs)[N], auto make) {
    return cached_in(fcinfo->flinfo->fn_extra, fcinfo->flinfo->fn_mcxt, inputs, make);
}

} // namespace idgen
