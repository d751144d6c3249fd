#include "generator/records.h"

#include "pg/clock.h"

#include <memory>

extern "C" {
#include "common/hashfn.h"
}

namespace idgen {
namespace {

// Past this many, the records of idle generators are let go. That reclaims those of dropped
// sequences and databases without having to know of them, and costs a live generator nothing: it
// starts again from a lease that is over.
constexpr uint64_t always_kept = 65'536;

constinit Segment mapped;

// The entry of a generator, or the free one where it belongs. There always is a free one.
Record &entry_in(std::span<Record> table, Oid database, Oid sequence) {
    for (size_t at = murmurhash32(sequence ^ murmurhash32(database));; at++) {
        Record &record = table[at % table.size()];
        if (!OidIsValid(record.sequence) ||
            (record.sequence == sequence && record.database == database))
            return record;
    }
}

} // namespace

std::span<Record> Records::all() const {
    mapped.follow(segment_);
    return {mapped.first<Record>(), capacity_};
}

Record *Records::find(Oid database, Oid sequence) const {
    Record *record = used_ > 0 ? &entry_in(all(), database, sequence) : nullptr;
    return record && OidIsValid(record->sequence) ? record : nullptr;
}

Record &Records::take(Oid database, Oid sequence) {
    if (Record *record = find(database, sequence))
        return *record;
    if (used_ >= capacity_ / 4 * 3)
        rebuild();
    used_++;
    return entry_in(all(), database, sequence) = {database, sequence};
}

// Leaves the table half full. An error leaves it as it was.
void Records::rebuild() {
    const auto is_kept = [all = used_ < always_kept, now = read_clock()](const Record &record) {
        return OidIsValid(record.sequence) &&
               (all || !record.parked || record.ledger.written >= now - lease_ms);
    };
    const std::span<Record> old = all();
    const auto kept = static_cast<uint64_t>(std::count_if(old.begin(), old.end(), is_kept));
    const uint64_t capacity = std::max<uint64_t>(2 * kept, 256);

    const Segment segment = Segment::create(Segment::room_for<Record>(capacity));
    const std::span table{segment.first<Record>(), capacity};
    std::uninitialized_fill(table.begin(), table.end(), Record{});
    for (const Record &record : old)
        if (is_kept(record))
            entry_in(table, record.database, record.sequence) = record;

    mapped.destroy();
    mapped = segment;
    segment_ = segment.handle();
    capacity_ = capacity;
    used_ = kept;
}

} // namespace idgen
