// This writer's node id: the setting idgen.node, or one derived from the database's identity and
// the server's location: its host, directory and port.
#pragma once

#include "core/format/layout.h"
#include "pg/server.h"

namespace idgen {

void define_node_setting();

namespace node_detail {

inline constexpr uint64_t unset = UINT64_MAX;
inline constexpr uint64_t unusable = UINT64_MAX - 1;

extern constinit uint64_t setting; // a node id, unset or unusable

// 32-bit hashes, with the location and without, or unset until they are final.
extern constinit std::array<uint64_t, 2> identities;

[[gnu::cold]] uint64_t resolve(uint64_t nodes, bool leads);

} // namespace node_detail

// Whether the node id is derived, and so safe for a single writer only.
inline bool node_is_derived() { return node_detail::setting == node_detail::unset; }

// Whether current_node(nodes) would succeed.
inline bool node_fits(uint64_t nodes) { return node_detail::setting < nodes || node_is_derived(); }

// The node id for a format that has room for `nodes` of them, at most 2^31. `leads` means that the
// node is the id's most significant field, so a change of node could make new ids sort before old
// ones. Such a node is derived without the host, directory and port, which change more often than
// the database's identity.
inline uint64_t current_node(uint64_t nodes, bool leads = false) {
    using namespace node_detail;
    if (setting < nodes)
        return setting;
    if (setting == unset && identities[leads] != unset) [[likely]]
        return identities[leads] * nodes >> 32;
    return resolve(nodes, leads);
}

inline bool node_leads(const Layout &layout) { return layout.order[0] == Field::node; }

inline uint64_t current_node(const Layout &layout) {
    return current_node(layout.size(Field::node), node_leads(layout));
}

} // namespace idgen
