// What a struct must provide to become a SQL key type, and the part that most formats share.
#pragma once

#include "core/codec/radix.h"
#include "core/codec/uuid_text.h"
#include "core/codec/wrappers.h"
#include "core/timeline.h"

#include <concepts>

namespace idgen {

// Value owns a key's bytes and View refers to them. parse() gets text that is already trimmed.
// print() writes text_size() characters and no terminator.
template <class F>
concept KeyFormat = requires(std::string_view text, typename F::Value value, typename F::View view,
                             char *out) {
    { F::name } -> std::convertible_to<const char *>;
    { F::parse(text, value) } -> std::same_as<Fault>;
    { F::text_size(view) } -> std::same_as<size_t>;
    F::print(view, out);
};

// Any `size` bytes are a key.
template <class F>
concept FixedFormat = KeyFormat<F> && std::same_as<typename F::Value, Bytes<F::size>>;

// Keys differ in size. If the binary form is the stored one, F::check(bytes) says which are valid.
template <class F>
concept VariableFormat = KeyFormat<F> && std::same_as<typename F::View, ByteView>;

// The key's first `time_bits` bits are a tick of `timeline`.
template <class F>
concept TimedFormat = FixedFormat<F> &&(F::timeline.ticks == uint64_t{1} << F::time_bits);

// For text of the wrong length. If it also has a character outside the alphabet, that is reported
// instead of `fault`, as the more useful error.
template <unsigned Base>
Fault stray_character_or(const Fault &fault, std::string_view text,
                         const Alphabet<Base> &alphabet) {
    const size_t at = alphabet.find_invalid(text);
    return at < text.size() ? Fault{Fault::character, alphabet.rule, at} : fault;
}

// Base of a format whose text is its N bytes, as one number, written in Width digits. Spare bits
// are thus at the front: a format that pads at the end, as RFC 4648 does, is not one of these.
//
// Format supplies `alphabet`, `length_rule` and, if its digits can exceed N bytes, `largest_rule`.
// A format of 16 bytes is stored as a uuid is, so it also accepts the text of a uuid.
template <class Format, size_t N, size_t Width> struct DigitFormat {
    using Value = Bytes<N>;
    using View = const Value &;
    static constexpr size_t size = N;
    static constexpr size_t width = Width;
    static constexpr const char *largest_rule = "The value is too large.";

    static size_t text_size(View) { return Width; }

    static void print(View value, char *out) {
        Radix<N, Width, Format::alphabet.base>::print(value, Format::alphabet, out);
    }

    static Fault parse(std::string_view text, Value &out) {
        if (text.size() == Width) [[likely]]
            return Radix<N, Width, Format::alphabet.base>::parse(text.data(), Format::alphabet,
                                                                 Format::largest_rule, out);
        if constexpr (N == 16)
            if (const std::string_view inner = unwrap_uuid(text);
                inner.size() != text.size() || has_uuid_length(text))
                return parse_uuid_text(inner, out)
                    .shifted(static_cast<size_t>(inner.data() - text.data()));
        return wrong_length(text);
    }

    // `inner` is the part of `text` that is left without a wrapper.
    static Fault parse_within(std::string_view text, std::string_view inner, Value &out) {
        return parse(inner, out).shifted(static_cast<size_t>(inner.data() - text.data()));
    }

    static Fault wrong_length(std::string_view text) {
        return stray_character_or({Fault::length, Format::length_rule}, text, Format::alphabet);
    }
};

template <TimedFormat F> uint64_t tick_of(const typename F::Value &key) {
    return load_big_endian<uint64_t>(key.data()) >> (64 - F::time_bits);
}

// Puts `tick` in front of the other bits of `key`.
template <TimedFormat F> typename F::Value with_tick(typename F::Value key, uint64_t tick) {
    const uint64_t rest = load_big_endian<uint64_t>(key.data()) & (UINT64_MAX >> F::time_bits);
    store_big_endian(key.data(), tick << (64 - F::time_bits) | rest);
    return key;
}

template <TimedFormat F> typename F::Value least_key(uint64_t tick) {
    return with_tick<F>({}, tick);
}

template <TimedFormat F> typename F::Value greatest_key(uint64_t tick) {
    typename F::Value ones;
    ones.fill(0xff);
    return with_tick<F>(ones, tick);
}

} // namespace idgen
