// The bound below which no more ids can appear.
#include "generator/generator.h"
#include "generator/lease.h"
#include "pg/sequence.h"
#include "pg/snapshot.h"
#include "pg/vector.h"

#include <numeric>

extern "C" {
#include "access/relation.h"
#include "utils/memutils.h"
}

namespace idgen {
namespace {

// A scan that tests the bound row by row, or partition by partition, would skip ids if it changed.
// So the transaction keeps each one that it has used.
struct Remembered {
    struct Key {
        Oid sequence;
        TransactionId xmax;
        uint64_t running; // their sum, which falls as they end

        bool operator==(const Key &) const = default;
    };

    Key key;
    Mark mark;
};

Mark remembered_or(Oid sequence, auto find) {
    static Vector<Remembered> *all = nullptr;
    static uint64_t transaction = 0;
    Snapshot snapshot = current_snapshot();
    const Remembered::Key key{
        sequence, snapshot->xmax,
        std::accumulate(snapshot->xip, snapshot->xip + snapshot->xcnt, uint64_t{0})};
    if (transaction == transaction_number)
        for (auto each = all->items().rbegin(); each != all->items().rend(); ++each)
            if (each->key == key)
                return each->mark;

    const Mark mark = find(snapshot);
    if (transaction != transaction_number) {
        MemoryContext previous = MemoryContextSwitchTo(TopTransactionContext);
        all = new (palloc(sizeof *all)) Vector<Remembered>;
        MemoryContextSwitchTo(previous);
        transaction = transaction_number;
    }
    all->add({key, mark});
    return mark;
}

Mark next_mark(Oid id) {
    Relation sequence = open_sequence(id, AccessShareLock);
    check_can_hold_lease(sequence);
    const Mark next = view_lease(sequence).next;
    relation_close(sequence, AccessShareLock);
    return next;
}

} // namespace

Generator::Stamp Generator::settled(FunctionCallInfo caller) const {
    if (current_snapshot()->takenDuringRecovery)
        ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                        errmsg("cannot tell which ids are settled during recovery"),
                        errdetail("Only the primary knows which transactions have drawn ids."),
                        errhint("Poll the primary.")));
    const Oid sequence = find_sequence(caller);
    if (!name_)
        check_read_right(sequence);
    const uint64_t position = scheme_.grid.position_of(remembered_or(sequence, [=](Snapshot at) {
        const Mark next = next_mark(sequence);
        return std::min(next, restraint_on(sequence, Sight(at)).mark.value_or(next));
    }));
    return {position / scheme_.grid.per_tick, position % scheme_.grid.per_tick};
}

} // namespace idgen
