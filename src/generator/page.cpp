#include "generator/page.h"

extern "C" {
#include "access/htup_details.h"
#include "access/xloginsert.h"
#include "commands/sequence.h"
#include "storage/bufmgr.h"
}

namespace idgen {
namespace {

// nextval() logs this many values in advance (SEQ_LOG_VALS), in a record of at least this size.
constexpr int64 prelogged = 32;
constexpr uint64 record_bytes = 96;

// A sequence is one page with one frozen tuple, which is changed in place (read_seq_tuple).
Form_pg_sequence_data sequence_data(Buffer buffer) {
    Page page = BufferGetPage(buffer);
    HeapTupleData tuple{};
    tuple.t_data = reinterpret_cast<HeapTupleHeader>(
        PageGetItem(page, PageGetItemId(page, FirstOffsetNumber)));
    return reinterpret_cast<Form_pg_sequence_data>(GETSTRUCT(&tuple));
}

} // namespace

// The server locks a sequence's buffer exclusively even to read it.
LeasePage::LeasePage(Relation sequence)
    : sequence_(sequence), options_(sequence_options(RelationGetRelid(sequence))),
      buffer_(ReadBuffer(sequence, 0)) {
    LockBuffer(buffer_, BUFFER_LOCK_EXCLUSIVE);
}

UnixMs LeasePage::stored() const { return sequence_data(buffer_)->last_value; }

XLogRecPtr LeasePage::lsn() const { return PageGetLSN(BufferGetPage(buffer_)); }

// setval() must raise the floor and nextval() must not, but both only change the value. They leave
// different traces, though. nextval() moves in whole steps, writes WAL in proportion, and counts
// log_cnt down in a fixed cycle, which only a checkpoint restarts. setval() writes one record and
// clears log_cnt, so where that is 0, nextval() is believed only if it has been seen before.
bool LeasePage::moved_by_nextval(const PageMark &mark) const {
    const int64 unlogged = sequence_data(buffer_)->log_cnt;
    if (mark.lsn == InvalidXLogRecPtr || lsn() <= mark.lsn || (unlogged == 0 && !mark.nextval_seen))
        return false;

    const __int128 distance = __int128{stored()} - mark.value;
    const __int128 step = __int128{options_.increment} * options_.cache;
    const __int128 calls = distance / step;
    const int64 calls_per_record = 1 + prelogged / options_.cache;
    if (calls <= 0 || distance % step != 0 ||
        calls > __int128{(lsn() - mark.lsn) / record_bytes} * calls_per_record)
        return false;
    return mark.lsn <= GetRedoRecPtr() ||
           unlogged == prelogged - (calls - 1) % calls_per_record * options_.cache;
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
