#include "generator/lease.h"

#include "generator/standby.h"

namespace idgen {
namespace {

[[noreturn]] void refuse(Relation sequence, const char *reason, const char *hint) {
    ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                    errmsg("sequence \"%s\" cannot serve as a generator",
                           RelationGetRelationName(sequence)),
                    errdetail("%s", reason), errhint("%s", hint)));
}

} // namespace

void check_can_hold_lease(Relation sequence) {
    if (sequence->rd_rel->relpersistence != RELPERSISTENCE_PERMANENT)
        refuse(sequence, "An unlogged or temporary sequence does not survive a crash.",
               "Use a permanent, logged sequence.");
    // A dump holding a value above the maximum would not restore.
    if (sequence_options(RelationGetRelid(sequence)).maximum < static_cast<int64>(bits(48)))
        refuse(sequence, "It is too narrow to hold a time in milliseconds.",
               "Use an ascending bigint sequence with no MAXVALUE.");
    if (rewritten_in_this_transaction(sequence))
        refuse(sequence,
               "It was altered or restarted in this transaction, and a rollback would lose the "
               "record of the ids issued.",
               "Commit first.");
}

LeaseView view_lease(Relation sequence) {
    const Oid id = RelationGetRelid(sequence);
    const LeasePage page(sequence);
    LeaseView view{.stored = std::clamp<UnixMs>(page.stored(), 0, bits(48))};
    lock_slots();
    Slot spare{};
    const Slot &slot = peek_slot(id, spare);
    const Record *record = records().find(MyDatabaseId, id);
    const bool known = slot.ledger.written() == view.stored ||
                       (record && lease_detail::only_nextval(page, record->mark, slot.ledger));
    view.horizon = std::max(slot.ledger.horizon(), known ? 0 : view.stored);
    // Once the ledger has a lease, backends go on from it until they next read the page.
    view.next =
        std::max(slot.ledger.next_mark(), Mark{slot.ledger.written() == 0 ? view.stored : 0, 0});
    view.given_node = slot.given_node;
    if (const Layout *layout = slot.ledger.layout())
        view.layout = *layout;
    unlock_slots();
    page.release();
    return view;
}

void replicate_lease(Relation sequence) {
    if (has_synchronous_standby())
        await_standby(update_lease(sequence, [](Slot &) { return true; }));
}

} // namespace idgen
