// How a 64-bit id is made of fields. The id is a mixed-radix number, so a field can have any
// number of values, not only a power of two.
#pragma once

#include "core/bytes.h"
#include "core/timeline.h"

#include <type_traits>

namespace idgen {

// These numbers are stored on disk as part of a Layout, so they must never change.
enum class Field : uint8_t { time = 0, node = 1, counter = 2, random = 3 };
inline constexpr size_t field_count = 4;

// The stored form of the SQL type idgen_layout. Equal layouts have equal bytes.
struct Layout {
    struct Part {
        Field field;
        uint64_t size;
    };

    // By Field: how many values it has. An absent field has 1.
    std::array<uint64_t, field_count> sizes{1, 1, 1, 1};
    UnixMs epoch = 0;
    uint16_t tick_ms = 1;
    // 1 if 2^63 is subtracted, so that ids start at the lowest bigint.
    uint16_t is_signed = 0;
    // Most significant first; absent fields come last, in the order of Field.
    std::array<Field, field_count> order{};

    bool operator==(const Layout &) const = default;

    // `parts` lists each field at most once, most significant first.
    static constexpr Layout of(std::span<const Part> parts, UnixMs epoch, uint16_t tick_ms,
                               bool is_signed) {
        Layout layout{.epoch = epoch, .tick_ms = tick_ms, .is_signed = is_signed};
        size_t placed = 0;
        for (const Part &part : parts) {
            layout.sizes[static_cast<size_t>(part.field)] = part.size;
            if (part.size > 1)
                layout.order[placed++] = part.field;
        }
        for (uint8_t field = 0; field < field_count; field++)
            if (!layout.has(Field{field}))
                layout.order[placed++] = Field{field};
        return layout;
    }

    static constexpr Layout of(std::initializer_list<Part> parts, UnixMs epoch,
                               uint16_t tick_ms = 1, bool is_signed = false) {
        return of(std::span{parts.begin(), parts.size()}, epoch, tick_ms, is_signed);
    }

    constexpr uint64_t size(Field field) const { return sizes[static_cast<size_t>(field)]; }
    constexpr bool has(Field field) const { return size(field) > 1; }
    constexpr Timeline timeline() const { return {epoch, tick_ms, size(Field::time)}; }

    // What one step of the field adds to an id.
    constexpr uint64_t stride(Field field) const {
        uint64_t product = 1;
        for (size_t i = field_count - 1; order[i] != field; i--)
            product *= size(order[i]);
        return product;
    }

    // How many ids there are: at most 2^64.
    constexpr Uint128 capacity() const { return Uint128{size(order[0])} * stride(order[0]); }

    // Whether both fields are present and `high` is the more significant.
    constexpr bool precedes(Field high, Field low) const {
        return has(high) && has(low) && stride(high) > stride(low);
    }

    // The id whose fields are all zero. Ids are reckoned from it modulo 2^64.
    constexpr uint64_t origin() const { return is_signed ? bits(63) : 0; }

    constexpr bool contains(uint64_t id) const { return id - origin() < capacity(); }

    constexpr uint64_t get(uint64_t id, Field field) const {
        return (id - origin()) / stride(field) % size(field);
    }

    // Each value is below its field's size.
    constexpr uint64_t compose(uint64_t tick, uint64_t node, uint64_t counter,
                               uint64_t random = 0) const {
        return origin() + tick * stride(Field::time) + node * stride(Field::node) +
               counter * stride(Field::counter) + random * stride(Field::random);
    }

    constexpr uint64_t greatest_id(uint64_t tick) const {
        return compose(tick, size(Field::node) - 1, size(Field::counter) - 1,
                       size(Field::random) - 1);
    }
};

static_assert(sizeof(Layout) == 48 && std::has_unique_object_representations_v<Layout> &&
                  offsetof(Layout, sizes) == 0 && offsetof(Layout, epoch) == 32 &&
                  offsetof(Layout, tick_ms) == 40 && offsetof(Layout, is_signed) == 42 &&
                  offsetof(Layout, order) == 44,
              "tables and defaults hold these bytes");

inline constexpr UnixMs start_of_2020 = 1577836800000;

// A 64-bit id below this is a "counted id": it is taken to have come from an ordinary sequence, and
// so to have no time. As a tsid it would date from the first four minutes of 2020, before any TSID
// library.
inline constexpr uint64_t counted_ids = 1'000'000'000'000;

inline constexpr Layout tsid_layout = Layout::of(
    {{Field::time, bits(42)}, {Field::node, bits(10)}, {Field::counter, bits(12)}}, start_of_2020);

} // namespace idgen
