// Keeps what a function derives from its arguments, for as long as they stay the same between rows.
#pragma once

#include "pg/datum.h"

#include <new>

namespace idgen {

// Points to make(), or to its last result at this call site if the inputs were the same. The result
// must not point into them.
template <size_t N>
const auto *cached_for(FunctionCallInfo fcinfo, const ByteView (&inputs)[N], auto make) {
    // The inputs' bytes follow it in memory.
    struct Entry {
        decltype(make()) result;
        std::array<ByteView, N> inputs;
    };
    static_assert(std::is_trivially_destructible_v<Entry>);

    auto *last = static_cast<Entry *>(fcinfo->flinfo->fn_extra);
    const auto same = [](ByteView a, ByteView b) { return as_text(a) == as_text(b); };
    if (last && std::equal(inputs, inputs + N, last->inputs.begin(), same)) [[likely]]
        return &last->result;

    const auto result = make();
    size_t size = sizeof(Entry);
    for (const ByteView input : inputs)
        size += input.size();
    auto *entry = new (MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, size)) Entry{result, {}};
    auto *copy = reinterpret_cast<uint8_t *>(entry + 1);
    for (size_t i = 0; i < N; i++) {
        entry->inputs[i] = {copy, inputs[i].size()};
        copy = std::copy(inputs[i].begin(), inputs[i].end(), copy);
    }
    if (last)
        pfree(last);
    fcinfo->flinfo->fn_extra = entry;
    return &entry->result;
}

} // namespace idgen
