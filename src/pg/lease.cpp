#include "pg/lease.h"

extern "C" {
#include "access/htup_details.h"
#include "access/parallel.h"
#include "access/relation.h"
#include "access/xact.h"
#include "access/xloginsert.h"
#include "catalog/pg_sequence.h"
#include "commands/sequence.h"
#include "storage/bufmgr.h"
#include "utils/syscache.h"
}

namespace idgen {
namespace {

// A sequence is one page with one frozen tuple, which is changed in place (read_seq_tuple).
Form_pg_sequence_data sequence_data(Buffer buffer) {
    Page page = BufferGetPage(buffer);
    HeapTupleData tuple{};
    tuple.t_data = reinterpret_cast<HeapTupleHeader>(
        PageGetItem(page, PageGetItemId(page, FirstOffsetNumber)));
    return reinterpret_cast<Form_pg_sequence_data>(GETSTRUCT(&tuple));
}

HeapTuple catalog_row(int cache, Oid sequence) {
    HeapTuple row = SearchSysCache1(cache, ObjectIdGetDatum(sequence));
    if (!row)
        elog(ERROR, "cache lookup failed for sequence %u", sequence);
    return row;
}

// ALTER SEQUENCE and TRUNCATE ... RESTART IDENTITY give the sequence a new file, which a rollback
// discards along with any lease in it. A sequence that was only created here is fine: it goes
// together with its file.
bool rewritten_in_this_transaction(Relation sequence) {
    if (!IsParallelWorker())
        return compat::has_new_storage(sequence);

    // A worker's relcache does not know what the leader did, so judge by the catalog. A sequence's
    // first file is numbered by its OID.
    HeapTuple row = catalog_row(RELOID, RelationGetRelid(sequence));
    const bool changed = TransactionIdIsCurrentTransactionId(HeapTupleHeaderGetXmin(row->t_data));
    ReleaseSysCache(row);
    return changed && sequence->rd_rel->relfilenode != RelationGetRelid(sequence);
}

[[noreturn]] void refuse(Relation sequence, const char *reason, const char *hint) {
    ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                    errmsg("sequence \"%s\" cannot serve as a generator",
                           RelationGetRelationName(sequence)),
                    errdetail("%s", reason), errhint("%s", hint)));
}

} // namespace

Relation open_sequence(Oid sequence, LOCKMODE mode) {
    Relation relation = try_relation_open(sequence, mode);
    if (!relation)
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
                        errmsg("sequence with OID %u does not exist", sequence)));
    if (relation->rd_rel->relkind != RELKIND_SEQUENCE)
        ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
                        errmsg("\"%s\" is not a sequence", RelationGetRelationName(relation))));
    return relation;
}

SequenceOptions sequence_options(Oid sequence) {
    HeapTuple row = catalog_row(SEQRELID, sequence);
    const auto *form = reinterpret_cast<Form_pg_sequence>(GETSTRUCT(row));
    const SequenceOptions options{form->seqmax, form->seqincrement, form->seqcycle};
    ReleaseSysCache(row);
    return options;
}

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

// The server locks a sequence's buffer exclusively even to read it.
LeasePage::LeasePage(Relation sequence) : sequence_(sequence), buffer_(ReadBuffer(sequence, 0)) {
    LockBuffer(buffer_, BUFFER_LOCK_EXCLUSIVE);
}

UnixMs LeasePage::stored() const { return sequence_data(buffer_)->last_value; }

XLogRecPtr LeasePage::lsn() const { return PageGetLSN(BufferGetPage(buffer_)); }

Slot &LeasePage::lock_slot() const {
    lock_slots();
    Slot &slot = take_slot(RelationGetRelid(sequence_));
    slot.ledger.observe(stored());
    return slot;
}

// The record is an image of the page without its free space, about 130 bytes. It needs no
// transaction id, and redo restores it whether or not the transaction commits.
void LeasePage::store(UnixMs lease) const {
    START_CRIT_SECTION();
    Form_pg_sequence_data data = sequence_data(buffer_);
    data->last_value = lease;
    data->is_called = true;
    data->log_cnt = 0;
    MarkBufferDirty(buffer_);
    // False only for a sequence created in this transaction under wal_level = minimal. The commit
    // then makes the page durable (smgrDoPendingSyncs), and logging it here is forbidden.
    if (RelationNeedsWAL(sequence_))
        log_newpage_buffer(buffer_, true);
    END_CRIT_SECTION();
}

XLogRecPtr LeasePage::release() const {
    const XLogRecPtr page_lsn = lsn();
    UnlockReleaseBuffer(buffer_);
    return page_lsn;
}

} // namespace idgen
