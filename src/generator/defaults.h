// Which sequences and generators an expression, such as a column's default, draws from.
#pragma once

#include "core/format/layout.h"
#include "pg/server.h"

#include <optional>

namespace idgen {

struct SequenceCall {
    // nextval(), idgen_sequence_tsid(), or a generator of 64-bit ids or shortids.
    enum class Source { nextval, sequence_tsid, generator };

    // What the expression does with the value: nothing but casts (plain), passes it to idgen_mask()
    // (masked), or anything else (computed).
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

// Returns a layout other than `layout` with which those defaults call this generator. Returns
// nothing if there is none, or if any of them passes `layout` or a layout that is not a constant.
std::optional<Layout> other_layout_in_defaults(Oid sequence, const Layout &layout);

} // namespace idgen
