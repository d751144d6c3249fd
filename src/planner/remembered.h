// Keeps what the planner's helpers find in the catalogs. They ask dozens of times for each query,
// which is a good part of a short one's time even from the server's caches.
#pragma once

#include "pg/server.h"

#include <tuple>

namespace idgen {

// Changes whenever a type, function, operator or operator class does. It is never 0.
extern uint64_t definitions_version;

// Called once, when the library is loaded.
void watch_definitions();

// LookUp(keys...), which must depend on those definitions alone and point to nothing that is freed.
template <auto LookUp, class... Keys> auto remembered(Keys... keys) {
    using Result = decltype(LookUp(keys...));
    struct Entry {
        uint64_t version;
        std::tuple<Keys...> keys;
        Result result;
    };
    static constinit std::array<Entry, 32> entries{};

    // The version is read first, so a change that arrives during the lookup outdates the entry.
    Entry &entry = entries[(... + static_cast<size_t>(keys)) % entries.size()];
    if (entry.version != definitions_version || entry.keys != std::tuple{keys...})
        entry = {definitions_version, {keys...}, LookUp(keys...)};
    return entry.result;
}

} // namespace idgen
