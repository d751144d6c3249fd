#include "pg/sequence.h"

#include "pg/catalog.h"

extern "C" {
#include "access/parallel.h"
#include "access/relation.h"
#include "access/xact.h"
#include "access/xloginsert.h"
#include "commands/sequence.h"
#include "storage/bufmgr.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"
#include "utils/snapmgr.h"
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

void check_right(Oid sequence, AclMode any_of) {
    const AclResult result = pg_class_aclcheck(sequence, GetUserId(), any_of);
    if (result != ACLCHECK_OK)
        aclcheck_error(result, OBJECT_SEQUENCE, get_rel_name(sequence));
}

} // namespace

Relation open_sequence(Oid sequence) {
    Relation relation = try_relation_open(sequence, sequence_lock);
    if (!relation)
        ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
                        errmsg("sequence with OID %u does not exist", sequence)));
    if (relation->rd_rel->relkind != RELKIND_SEQUENCE)
        ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
                        errmsg("\"%s\" is not a sequence", RelationGetRelationName(relation))));
    return relation;
}

Relation open_if_readable(Oid id) {
    bool missing = false;
    if (pg_class_aclcheck_ext(id, GetUserId(), ACL_SELECT | ACL_USAGE | ACL_UPDATE, &missing) !=
        ACLCHECK_OK)
        return nullptr;
    Relation relation = try_relation_open(id, sequence_lock);
    if (!relation || (relation->rd_rel->relkind == RELKIND_SEQUENCE &&
                      relation->rd_rel->relpersistence == RELPERSISTENCE_PERMANENT))
        return relation;
    close_sequence(relation);
    return nullptr;
}

void close_sequence(Relation sequence) { relation_close(sequence, sequence_lock); }

FormData_pg_sequence sequence_options(Oid sequence) {
    return catalog_row<FormData_pg_sequence>(SEQRELID, sequence);
}

// The server locks a sequence's buffer exclusively even to read it.
SequencePage::SequencePage(Relation sequence)
    : sequence_(sequence), buffer_(ReadBuffer(sequence, 0)) {
    LockBuffer(buffer_, BUFFER_LOCK_EXCLUSIVE);
}

int64 SequencePage::value() const { return sequence_data(buffer_)->last_value; }

XLogRecPtr SequencePage::lsn() const { return PageGetLSN(BufferGetPage(buffer_)); }

// The record is an image of the page without its free space, about 130 bytes. It needs no
// transaction id, and redo restores it whether or not the transaction commits.
void SequencePage::store(int64 value) const {
    START_CRIT_SECTION();
    Form_pg_sequence_data data = sequence_data(buffer_);
    data->last_value = value;
    data->is_called = true;
    data->log_cnt = 0;
    MarkBufferDirty(buffer_);
    // False only for a sequence created in this transaction under wal_level = minimal. The commit
    // then makes the page durable (smgrDoPendingSyncs), and logging it here is forbidden.
    if (RelationNeedsWAL(sequence_))
        log_newpage_buffer(buffer_, true);
    END_CRIT_SECTION();
}

XLogRecPtr SequencePage::release() const {
    const XLogRecPtr page_lsn = lsn();
    UnlockReleaseBuffer(buffer_);
    return page_lsn;
}

int64 sequence_value(Relation sequence) {
    const SequencePage page(sequence);
    const int64 value = page.value();
    page.release();
    return value;
}

bool rewritten_in_this_transaction(Relation sequence) {
    if (!IsParallelWorker())
        return compat::has_new_storage(sequence);

    // A worker's relcache does not know what the leader did. So look for a version of the catalog's
    // row that this transaction has replaced, and that names another file.
    bool rewritten = false;
    const auto look = [&](HeapTuple row, TupleDesc) {
        rewritten |=
            TransactionIdIsCurrentTransactionId(HeapTupleHeaderGetUpdateXid(row->t_data)) &&
            reinterpret_cast<Form_pg_class>(GETSTRUCT(row))->relfilenode !=
                sequence->rd_rel->relfilenode;
    };
    scan_catalog(RelationRelationId, ClassOidIndexId,
                 {{Anum_pg_class_oid, RelationGetRelid(sequence)}}, look, SnapshotAny);
    return rewritten;
}

void check_read_right(Oid sequence) { check_right(sequence, ACL_SELECT | ACL_USAGE | ACL_UPDATE); }

void check_usage_right(Oid sequence) { check_right(sequence, ACL_USAGE | ACL_UPDATE); }

} // namespace idgen
