// What a text would mean in one format, and how likely that is, for idgen_inspect().
#pragma once

#include "types/text_io.h"
#include "types/uuid.h"

namespace idgen {

struct Reading {
    const char *format;
    const char *value;
    std::optional<TimestampTz> at = {};
    const char *detail = nullptr;
    int score = 0; // above zero if something in the id speaks for it

    void note(const char *remark);

    // These also raise or lower the score, by how plausible the time or version is.
    void set_time(const Timeline &timeline, UnixMs time);
    void set_version(const Bytes<16> &id);
};

// The node and the counter of an id that the layout contains.
const char *fields_text(const Layout &layout, uint64_t id);

// A format specializes this to add its fields.
template <KeyFormat F> void describe_key(typename F::View, Reading &) {}

// The value of a 16-byte key is shown as a UUID, so that readings of one id in two formats compare
// equal and are not reported as a conflict.
template <KeyFormat F> Reading reading_of(typename F::View key) {
    Reading reading{F::name, TextDatumGetCString(key_text<F>(key))};
    if constexpr (TimedFormat<F>)
        reading.set_time(F::timeline, F::timeline.start_of(tick_of<F>(key)));
    if constexpr (std::same_as<typename F::Value, Bytes<16>>) {
        reading.value = uuid_text(key);
        if constexpr (!TimedFormat<F>)
            reading.set_version(key);
    }
    describe_key<F>(key, reading);
    return reading;
}

template <KeyFormat F> std::optional<Reading> read_as(std::string_view text) {
    typename F::Value key{};
    // A type may accept unpadded text, but a generated id is hardly ever more than two digits
    // short, so shorter text is not listed.
    if constexpr (FixedFormat<F>)
        if (text.size() + 2 < F::width)
            return {};
    if (parse_key<F>(text, key))
        return {};
    return reading_of<F>(key);
}

// IDGEN_KEY defines one for each key type, which joins the list as the library is loaded.
struct KeyReader {
    static inline const KeyReader *first = nullptr;

    std::optional<Reading> (*read)(std::string_view text);
    const KeyReader *next = first;

    explicit KeyReader(decltype(read) reader) : read(reader) { first = this; }
};

} // namespace idgen
