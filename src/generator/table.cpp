#include "generator/table.h"

#include "pg/clock.h"
#include "pg/shared_memory.h"
#include "pg/vector.h"

extern "C" {
#include "utils/memutils.h"
}

namespace idgen {
namespace {

struct GeneratorKey {
    Oid database;
    Oid sequence;
};

// Nobody tells us when a sequence or a database is dropped. So once there are many generators, a
// new one takes over the memory of one that is idle. That costs a live generator nothing, since it
// starts again from its lease. To find an idle one, all are linked in a ring.
struct RingItem {
    SharedGenerator generator;
    GeneratorKey key;
    dsa_pointer next;
    std::atomic<UnixMs> idle_from; // the clock's reading from which it counts as idle
};

// An entry of the hash table only points to its item, because deleting an entry frees it.
struct TableEntry {
    GeneratorKey key;
    dsa_pointer item;
};

struct Table {
    dshash_table_handle entries;
    LWLock ring_lock; // for the rest, and for adding or deleting an entry
    dsa_pointer last; // the search for an idle item starts after this one
    size_t count;
    size_t limit; // the count from which items are reused
};

Table *table = nullptr;
dshash_table *entries = nullptr;
TableEntry *locked_entry = nullptr;

RingItem &item_at(dsa_pointer item) {
    return *static_cast<RingItem *>(dsa_get_address(shared_area(), item));
}

dshash_parameters table_parameters() {
    return compat::binary_keys(sizeof(GeneratorKey), sizeof(TableEntry), shared_tranche());
}

void initialize_table(void *memory) {
    const dshash_parameters parameters = table_parameters();
    dshash_table *created = dshash_create(shared_area(), &parameters, nullptr);
    auto *made =
        new (memory) Table{.entries = dshash_get_hash_table_handle(created), .limit = 65'536};
    LWLockInitialize(&made->ring_lock, shared_tranche());
    dshash_detach(created);
}

void attach_table() {
    if (entries)
        return;
    table =
        static_cast<Table *>(find_shared(SharedPart::generators, sizeof(Table), initialize_table));
    const dshash_parameters parameters = table_parameters();
    MemoryContext previous = MemoryContextSwitchTo(TopMemoryContext);
    entries = dshash_attach(shared_area(), &parameters, table->entries, nullptr);
    MemoryContextSwitchTo(previous);
}

TableEntry *lock_entry(const GeneratorKey &key) {
    attach_table();
    return locked_entry = static_cast<TableEntry *>(dshash_find(entries, &key, true));
}

// Takes an idle item out of the hash table. Returns false if it has just been used again.
bool reclaim(dsa_pointer pointer, UnixMs now) {
    RingItem &item = item_at(pointer);
    TableEntry *entry = lock_entry(item.key);
    if (entry && entry->item == pointer && item.idle_from <= now) {
        item.generator.ledger.clear();
        item.generator.warned_at = 0;
        item.generator.given_node = -1;
        dshash_delete_entry(entries, entry);
        return true;
    }
    // There is no entry for it if making that failed for lack of memory.
    const bool is_unused = !entry || entry->item != pointer;
    if (entry)
        unlock_generator();
    return is_unused;
}

// An item that no entry points to, which becomes the ring's last.
dsa_pointer free_item() {
    if (table->count >= table->limit) {
        const UnixMs now = read_clock();
        for (size_t i = 0; i < table->count; i++) {
            table->last = item_at(table->last).next;
            if (item_at(table->last).idle_from <= now && reclaim(table->last, now))
                return table->last;
        }
        table->limit *= 2;
    }
    const dsa_pointer made = dsa_allocate(shared_area(), TYPEALIGN(64, sizeof(RingItem)));
    auto *item = new (&item_at(made)) RingItem{.next = made};
    if (table->count++ > 0)
        std::swap(item->next, item_at(table->last).next);
    return table->last = made;
}

void add_and_lock_entry(const GeneratorKey &key) {
    LWLockAcquire(&table->ring_lock, LW_EXCLUSIVE);
    if (!lock_entry(key)) {
        const dsa_pointer item = free_item();
        bool found = false;
        locked_entry = static_cast<TableEntry *>(dshash_find_or_insert(entries, &key, &found));
        locked_entry->item = item;
        item_at(item).key = key;
    }
    LWLockRelease(&table->ring_lock);
}

} // namespace

// A generator whose item is reused starts again from its lease, which is ahead of the clock. If
// that happened in quick succession, it would move further ahead each time. So an item counts as
// idle only once the clock has had time to pass its lease.
SharedGenerator &lock_generator(Oid sequence) {
    if (!lock_entry({MyDatabaseId, sequence}))
        add_and_lock_entry({MyDatabaseId, sequence});
    RingItem &item = item_at(locked_entry->item);
    const Layout *layout = item.generator.ledger.layout();
    item.idle_from = read_clock() + healthy_lead_ms(layout ? layout->tick_ms : 1);
    return item.generator;
}

const SharedGenerator *lock_generator_if_known(Oid sequence) {
    return lock_entry({MyDatabaseId, sequence}) ? &item_at(locked_entry->item).generator : nullptr;
}

void unlock_generator() { dshash_release_lock(entries, locked_entry); }

std::span<const Oid> known_sequences() {
    attach_table();
    Vector<Oid> found;
    LWLockAcquire(&table->ring_lock, LW_SHARED);
    dsa_pointer at = table->last;
    for (size_t i = 0; i < table->count; i++, at = item_at(at).next)
        if (item_at(at).key.database == MyDatabaseId)
            found.add(item_at(at).key.sequence);
    LWLockRelease(&table->ring_lock);
    return found.items();
}

} // namespace idgen
