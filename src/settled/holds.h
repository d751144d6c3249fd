// The holds of all transactions, in shared memory. hold.h says what one is.
#pragma once

#include "settled/hold.h"

extern "C" {
#include "utils/snapshot.h"
}

namespace idgen {

// Changes when a transaction ends, once this process has used the functions below. It is never 0.
extern constinit uint64_t transaction_number;

// Puts the current transaction's hold on a generator, unless it has one.
void hold_generator(Oid sequence, const Mark &mark, UnixMs now);

// Among the transactions whose end the snapshot does not see.
EarliestHold earliest_hold(Oid sequence, Snapshot snapshot);

} // namespace idgen
