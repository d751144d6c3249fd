#include "generator/lease.h"

#include "generator/standby.h"

extern "C" {
#include "utils/lsyscache.h"
}

namespace idgen {
namespace {

[[noreturn]] void refuse_sequence(Relation sequence, const char *reason, const char *hint) {
    ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                    errmsg("sequence \"%s\" cannot serve as a generator",
                           RelationGetRelationName(sequence)),
                    errdetail("%s", reason), errhint("%s", hint)));
}

// The hint for a MINVALUE that is too high. Citus starts a worker's copy of a sequence at a
// multiple of 2^48. Such a value is too large to be a lease, so the hint includes RESTART. A
// smaller value may be a lease, and to discard it could repeat ids.
const char *cure_for_minimum(Relation sequence) {
    return psprintf("Run ALTER SEQUENCE %s NO MINVALUE START WITH 1%s.",
                    quote_qualified_identifier(get_namespace_name(RelationGetNamespace(sequence)),
                                               RelationGetRelationName(sequence)),
                    sequence_value(sequence) > last_generated_time ? " RESTART" : "");
}

} // namespace

// A dump that holds a value outside the sequence's range would not restore.
void check_can_hold_lease(Relation sequence, UnixMs lowest) {
    if (sequence->rd_rel->relpersistence != RELPERSISTENCE_PERMANENT)
        refuse_sequence(sequence, "An unlogged or temporary sequence does not survive a crash.",
                        "Use a permanent, logged sequence.");
    const FormData_pg_sequence options = sequence_options(RelationGetRelid(sequence));
    if (options.seqmax < static_cast<int64>(bits(48)))
        refuse_sequence(sequence, "It is too narrow to hold a time in milliseconds.",
                        "Use an ascending bigint sequence with no MAXVALUE.");
    if (options.seqmin > lowest)
        refuse_sequence(sequence, "Its MINVALUE is too high to hold a time in milliseconds.",
                        cure_for_minimum(sequence));
    if (rewritten_in_this_transaction(sequence))
        refuse_sequence(sequence,
                        "It was altered or restarted in this transaction, and a rollback would "
                        "lose the record of the ids issued.",
                        "Commit first.");
}

LeaseView view_lease(Relation sequence) {
    const SequencePage page(sequence);
    const UnixMs stored = std::clamp<UnixMs>(page.value(), 0, last_generated_time);
    LeaseView view{stored, stored, {stored, 0}};
    if (const SharedGenerator *generator = lock_generator_if_known(RelationGetRelid(sequence))) {
        const Ledger &ledger = generator->ledger;
        view.horizon = std::max(ledger.horizon(), ledger.written() == stored ? 0 : stored);
        // Backends do not notice a setval() until they next read the page, and may issue ids below
        // the stored value until then. So that value bounds the next id only if the ledger has no
        // lease yet.
        view.next = std::max(ledger.next_mark(), Mark{ledger.written() == 0 ? stored : 0, 0});
        view.given_node = generator->given_node;
        if (ledger.layout())
            view.layout = *ledger.layout();
        unlock_generator();
    }
    page.release();
    return view;
}

void replicate_lease(Relation sequence) {
    if (has_synchronous_standby())
        await_standby(update_lease(sequence, [](SharedGenerator &) { return true; }));
}

} // namespace idgen
