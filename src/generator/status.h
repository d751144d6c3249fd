// Looking at generators. Nothing here changes one, so it also works on a standby. `caller` is the
// SQL function that is running.
#pragma once

#include "core/format/layout.h"
#include "settled/holds.h"

#include <optional>

namespace idgen {

struct Status {
    std::optional<Layout> layout;
    std::optional<uint64_t> node;     // none if its ids have none, or if idgen.node does not fit
    std::optional<bool> node_derived; // none if it takes no node
    std::optional<UnixMs> lease;
    int64 lead_ms = 0;
    std::optional<UnixMs> end;
    std::optional<Holder> holder; // who keeps its settled ids back
};

// The sequences in this database that are known to be generators. Some may have been dropped.
std::span<const Oid> known_generators(FunctionCallInfo caller);

// Nothing if the relation is gone, can be no generator, or is not the role's to read.
std::optional<Status> generator_status(FunctionCallInfo caller, Oid sequence);

// The value of any logged sequence, used or not, on the same terms. No lock is kept.
std::optional<int64> sequence_value(Oid sequence);

} // namespace idgen
