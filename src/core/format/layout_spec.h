// A layout as text, and the limits that every layout keeps.
//
//   time 41 bits, node 10 values, counter 12 bits, epoch 2020-01-01T00:00:00Z, tick 1 ms, signed
//   sonyflake, epoch 2025-01-01
#pragma once

#include "core/fault.h"
#include "core/format/layout_presets.h"

#include <optional>

namespace idgen {

inline constexpr std::array<const char *, field_count> field_names{"time", "node", "counter",
                                                                   "random"};

// Whether any 48 bytes are a layout that Layout::of() could have made, within the limits.
constexpr Fault check_layout(const Layout &layout) {
    constexpr UnixMs year_1 = -62135596800000;
    constexpr UnixMs year_10000 = 253402300800000;
    constexpr UnixMs year_200000 = 6249223180800000;

    std::array<Layout::Part, field_count> parts{};
    unsigned seen = 0;
    Uint128 capacity = 1;
    for (size_t i = 0; i < field_count; i++) {
        const auto field = static_cast<unsigned>(layout.order[i]);
        if (field >= field_count || (seen & 1U << field))
            return {Fault::syntax, "Each field may appear once."};
        seen |= 1U << field;
        parts[i] = {layout.order[i], layout.sizes[field]};
        if (parts[i].size == 0 || parts[i].size > bits(63))
            return {Fault::overflow, "A field has from 1 to 2^63 values (0 to 63 bits)."};
        capacity *= parts[i].size;
        if (capacity > Uint128{1} << 64)
            return {Fault::overflow, "Together the fields may have 2^64 values (64 bits)."};
    }
    if (layout != Layout::of(parts, layout.epoch, layout.tick_ms, layout.is_signed != 0))
        return {Fault::syntax, "It is not in canonical form."};
    if (!layout.has(Field::time))
        return {Fault::syntax, "A layout needs a time field."};
    if (layout.size(Field::node) > bits(31))
        return {Fault::overflow, "The node may have 2^31 values (31 bits)."};
    if (layout.tick_ms < 1 || layout.tick_ms > 60'000)
        return {Fault::overflow, "A tick lasts from 1 ms to 60 s."};
    if (layout.epoch < year_1 || layout.epoch >= year_10000)
        return {Fault::overflow, "The epoch must be in the years 1 to 9999."};
    if (layout.size(Field::time) >
        static_cast<uint64_t>(year_200000 - layout.epoch) / layout.tick_ms)
        return {Fault::overflow, "The time field must end before the year 200000."};
    return {};
}

namespace layout_spec {

inline constexpr size_t max_length = 1000;

// Removes the first word, a run of digits or of anything else but spaces, and returns it.
constexpr std::string_view take_word(std::string_view &text) {
    size_t end = 0;
    while (end < text.size() && !is_space(text[end]) && (!is_digit(text[0]) || is_digit(text[end])))
        end++;
    const std::string_view word = slice(text, 0, end);
    text = trim(slice(text, end, text.size()));
    return word;
}

// A number and its unit, such as "41 bits" or "10ms". A number past 64 bits becomes UINT64_MAX.
struct Quantity {
    std::optional<uint64_t> number;
    std::string_view unit;

    explicit Quantity(std::string_view text) {
        if (const std::string_view digits = take_word(text); all_digits(digits))
            number = parse_decimal(digits);
        unit = text;
    }

    bool is_in(std::string_view name) const { return number && equal_ignoring_case(unit, name); }
};

inline std::optional<uint64_t> parse_size(const Quantity &size) {
    if (size.is_in("bits") || size.is_in("bit"))
        return *size.number < 64 ? bits(static_cast<unsigned>(*size.number)) : UINT64_MAX;
    return size.is_in("values") || size.is_in("value") ? size.number : std::nullopt;
}

// The clauses read so far.
class Draft {
  public:
    // read_time(text) returns the std::optional<UnixMs> of an ISO 8601 time.
    Fault add(std::string_view clause, auto read_time) {
        const std::string_view word = take_word(clause);
        const Quantity quantity(clause);

        for (uint8_t field = 0; field < field_count; field++)
            if (equal_ignoring_case(word, field_names[field]))
                return add_field(Field{field}, quantity);

        if (equal_ignoring_case(word, "epoch")) {
            epoch_ = quantity.is_in("ms")
                         ? static_cast<UnixMs>(std::min(*quantity.number, bits(62)))
                         : read_time(clause);
            if (!epoch_)
                return {
                    Fault::syntax,
                    "An epoch is an ISO 8601 time in whole milliseconds, as in \"epoch "
                    "2020-01-01T00:00:00Z\", or a Unix time, as in \"epoch 1577836800000 ms\"."};
            return once(field_count);
        }
        if (equal_ignoring_case(word, "tick")) {
            if (!quantity.is_in("ms") && !quantity.is_in("s"))
                return {Fault::syntax, "A tick is written as in \"tick 10 ms\" or \"tick 1 s\"."};
            const Uint128 ms = Uint128{*quantity.number} * (quantity.is_in("s") ? 1000 : 1);
            tick_ms_ = static_cast<uint16_t>(std::min<Uint128>(ms, UINT16_MAX));
            return once(field_count + 1);
        }
        if (equal_ignoring_case(word, "signed") && clause.empty()) {
            signed_ = true;
            return once(field_count + 2);
        }
        if (const Preset *preset = find_preset(word); preset && clause.empty())
            return start_from(preset->layout);
        return {Fault::syntax,
                "Each clause begins with time, node, counter, random, epoch, tick or signed. The "
                "presets are twitter, discord, instagram, sonyflake, mastodon, pgedge, tsid, js53, "
                "seconds2000 and decimal."};
    }

    Fault finish(Layout &out) const {
        if (!epoch_)
            return {Fault::syntax, "A layout needs an epoch, as in \"epoch 2020-01-01\"."};
        out = Layout::of(std::span{parts_.data(), count_}, *epoch_, tick_ms_, signed_);
        return check_layout(out);
    }

  private:
    Fault once(size_t clause) {
        if (seen_ & 1U << clause)
            return {Fault::syntax, "Each clause may appear once, and a preset has its own fields."};
        seen_ |= 1U << clause;
        return {};
    }

    Fault add_field(Field field, const Quantity &quantity) {
        const std::optional<uint64_t> size = parse_size(quantity);
        if (!size)
            return {Fault::syntax,
                    "A size is written as in \"node 10 bits\" or \"node 50 values\"."};
        if (const Fault fault = once(static_cast<size_t>(field)))
            return fault;
        parts_[count_++] = {field, *size};
        return {};
    }

    Fault start_from(const Layout &preset) {
        if (seen_ != 0)
            return {Fault::syntax, "A preset's name must come first."};
        for (const Field field : preset.order)
            parts_[count_++] = {field, preset.size(field)};
        seen_ = bits(field_count) - 1;
        epoch_ = preset.epoch;
        tick_ms_ = preset.tick_ms;
        signed_ = preset.is_signed != 0;
        return {};
    }

    std::array<Layout::Part, field_count> parts_{};
    size_t count_ = 0;
    unsigned seen_ = 0; // a bit for each field, then for epoch, tick and signed
    std::optional<UnixMs> epoch_;
    uint16_t tick_ms_ = 1;
    bool signed_ = false;
};

Fault parse(std::string_view text, Layout &out, auto read_time) {
    if (text.size() > max_length)
        return {Fault::limit, "The limit is 1000 bytes."};
    Draft draft;
    for (size_t from = 0; from <= text.size();) {
        const size_t to = std::min(text.find(',', from), text.size());
        if (const Fault fault = draft.add(trim(slice(text, from, to)), read_time))
            return fault;
        from = to + 1;
    }
    return draft.finish(out);
}

// Calls write(piece) for each piece of the canonical text, a string or a uint64_t.
void print(const Layout &layout, std::string_view epoch, auto write) {
    const auto all = [&](auto... pieces) { (write(pieces), ...); };
    for (const Field field : layout.order) {
        const uint64_t size = layout.size(field);
        const char *name = field_names[static_cast<size_t>(field)];
        if (!std::has_single_bit(size))
            all(name, " ", size, " values, ");
        else if (size > 1)
            all(name, " ", static_cast<uint64_t>(std::countr_zero(size)),
                size == 2 ? " bit, " : " bits, ");
    }
    all("epoch ", epoch, ", tick ", uint64_t{layout.tick_ms},
        layout.is_signed ? " ms, signed" : " ms");
}

} // namespace layout_spec
} // namespace idgen
