// Which sequences and generators an expression, such as a column's default, draws from.
#pragma once

#include "core/format/layout.h"
#include "pg/server.h"

#include <optional>

namespace idgen {

struct SequenceCall {
    // nextval(), idgen_sequence_tsid(), or a generator of 64-bit ids or shortids.
    enum class Source { nextval, sequence_tsid, generator };

    // What becomes of the value: it is at most cast, it goes through idgen_mask(), or else.
    enum class Use { plain, masked, computed };

    Source source;
    Use use;
    Oid sequence = InvalidOid;      // if it is a constant
    std::optional<Layout> layout;   // a generator's, if it is a constant
    std::optional<int64> node = -1; // -1 if none is passed, and nothing if it is no constant
};

// Runs no part of the expression, which another role may have written.
std::span<const SequenceCall> calls_in(Node *expression);

// The calls on a sequence in the defaults of columns and domains, and by an identity column. Any
// role can name any sequence in a default, so those whose owner may not use it are left out.
std::span<const SequenceCall> calls_in_defaults(Oid sequence);

// The layout that those defaults draw from a generator with, unless one of them may have `layout`.
std::optional<Layout> other_layout_in_defaults(Oid sequence, const Layout &layout);

} // namespace idgen
