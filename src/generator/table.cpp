#include "generator/table.h"

#include "pg/place.h"
#include "pg/vector.h"
#include "settled/holds.h"

#include <new>

namespace idgen {
namespace {

// Backends with a released library run beside ours until they reconnect, and with two tables each
// would leap over the other's lease. So this name, Table, Slot and Ledger never change.
constexpr const char *anchor_name = "idgen slots 1";

struct Table {
    LWLock lock;
    int tranche;
    size_t used;
    uint64_t uses;
    std::array<Slot, 4096> slots;
};

static_assert(offsetof(Table, lock) == 0 && offsetof(Table, tranche) == sizeof(LWLock) &&
                  offsetof(Table, used) == MAXALIGN(sizeof(LWLock) + 4) &&
                  offsetof(Table, uses) == offsetof(Table, used) + 8 &&
                  offsetof(Table, slots) == 64 && sizeof(Table) == 64 + 4096 * 128,
              "backends with a released library share the table");

// What has been added beside the table, under the same lock.
constexpr const char *annex_name = "idgen annex 1";

struct Annex {
    Records records;
    uint32_t place;
    bool old_library;
    bool ready;
};

static_assert(sizeof(Annex) == 32 && offsetof(Annex, place) == 24 &&
                  offsetof(Annex, old_library) == 28 && offsetof(Annex, ready) == 29,
              "backends with a released library share the annex");

Table *table = nullptr;
Annex *annex = nullptr;

// Returns the table's anchor. The caller holds AddinShmemInitLock.
dsm_handle &find_anchors() {
    auto &handle = *static_cast<dsm_handle *>(find_anchor(anchor_name, sizeof(dsm_handle)));
    annex = static_cast<Annex *>(find_anchor(annex_name, sizeof(Annex)));
    if (!annex->ready) {
        annex->place = hash_of_place();
        annex->old_library = handle != DSM_HANDLE_INVALID || library_changed_since_start();
        annex->ready = true;
    }
    return handle;
}

void attach() {
    if (table)
        return;
    LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
    dsm_handle &handle = find_anchors();
    Segment segment;
    if (handle == DSM_HANDLE_INVALID) {
        segment = Segment::create(Segment::room_for<Table>(1));
        auto *created = new (segment.first<Table>()) Table{};
        created->tranche = compat::new_tranche("idgen");
        LWLockInitialize(&created->lock, created->tranche);
        handle = segment.handle();
    }
    segment.follow(handle);
    LWLockRelease(AddinShmemInitLock);
    table = segment.first<Table>();
    compat::name_tranche(table->tranche, "idgen");
}

std::span<Slot> slots_in_use() { return {table->slots.data(), table->used}; }

Slot *find_slot(Oid sequence) {
    for (Slot &slot : slots_in_use())
        if (slot.sequence == sequence && slot.database == MyDatabaseId)
            return &slot;
    return nullptr;
}

// Gives the slot to a generator, and returns the ledger that it had.
Ledger::Saved fill(Slot &slot, Oid sequence) {
    const Record *found = records().find(MyDatabaseId, sequence);
    const Record record = found && found->parked ? *found : Record{};
    slot.database = MyDatabaseId;
    slot.sequence = sequence;
    slot.warned_at = record.warned_at;
    slot.given_node = record.given_node;
    return slot.ledger.exchange(record.ledger);
}

Slot &make_slot(Oid sequence) {
    if (table->used < table->slots.size()) {
        fill(table->slots[table->used], sequence);
        return table->slots[table->used++];
    }
    Slot &slot =
        *std::min_element(table->slots.begin(), table->slots.end(),
                          [](const Slot &a, const Slot &b) { return a.last_used < b.last_used; });
    Record &idle = records().take(slot.database, slot.sequence);
    idle.warned_at = slot.warned_at;
    idle.given_node = slot.given_node;
    idle.ledger = fill(slot, sequence);
    idle.parked = true;
    // 1.0.0 does not look for a parked ledger. Its lease must not then pass for nextval()'s work.
    if (annex->old_library)
        idle.mark = {};
    return slot;
}

} // namespace

void reserve_anchors() {
    LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
    find_anchors();
    holds_anchor();
    LWLockRelease(AddinShmemInitLock);
}

bool old_library_may_run() {
    attach();
    return annex->old_library;
}

uint32_t place_hash() {
    attach();
    return annex->place;
}

void lock_slots() {
    attach();
    LWLockAcquire(&table->lock, LW_EXCLUSIVE);
}

void unlock_slots() { LWLockRelease(&table->lock); }

Records &records() { return annex->records; }

std::span<const Oid> used_sequences() {
    Vector<Oid> found;
    const auto add_all = [&found](const auto &entries) {
        for (const auto &entry : entries)
            if (entry.database == MyDatabaseId)
                found.add(entry.sequence);
    };
    add_all(slots_in_use());
    add_all(records().all());
    return found.items();
}

Slot &take_slot(Oid sequence) {
    Slot *slot = find_slot(sequence);
    if (!slot)
        slot = &make_slot(sequence);
    if (Record *record = records().find(MyDatabaseId, sequence))
        record->parked = false;
    slot->last_used = ++table->uses;
    return *slot;
}

const Slot &peek_slot(Oid sequence, Slot &spare) {
    if (const Slot *slot = find_slot(sequence))
        return *slot;
    fill(spare, sequence);
    return spare;
}

} // namespace idgen
