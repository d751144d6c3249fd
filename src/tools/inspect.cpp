// idgen_inspect(): every format that a text could be, the likeliest first.
#include "core/format/base58.h"
#include "core/format/base62.h"
#include "core/format/comb.h"
#include "core/format/layout_presets.h"
#include "core/format/shortuuid.h"
#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "core/gen/nanoid.h"
#include "pg/function.h"
#include "pg/row.h"
#include "pg/vector.h"
#include "types/reading.h"

namespace idgen {
namespace {

// Of two that score the same, the one that was added first is the more common format.
using Readings = Vector<Reading>;

Reading uuid_reading(const char *format, const uuid::Value &id) {
    Reading reading{format, uuid_text(id)};
    reading.set_version(id);
    return reading;
}

// For bytes in which nothing but a plausible time could mark the format.
void add_if_plausible(const char *format, const uuid::Value &id, const Timeline &timeline,
                      std::optional<UnixMs> time, Readings &readings) {
    Reading reading{format, uuid_text(id)};
    if (time)
        reading.set_time(timeline, *time);
    if (reading.score > 0)
        readings.add(reading);
}

bool read_uuid(std::string_view text, Readings &readings) {
    uuid::Value id;
    if (parse_uuid_text(unwrap_uuid(text), id))
        return false;
    readings.add(uuid_reading("uuid", id));
    if (uuid::version(id) == 4) {
        add_if_plausible("comb postgres", id, unix_48_bits, uuid::leading_ms(id), readings);
        add_if_plausible("comb sqlserver", id, comb::timeline, comb::trailing_ms(id), readings);
    }
    return true;
}

// Reads the text as each key type. Every 16-byte type accepts the text of a UUID, so for such text
// a type is listed only if it finds a plausible id whose time differs from the UUID reading's. A
// tsid in decimal is left to read_snowflakes(), which has a preset for it.
void read_keys(std::string_view text, bool is_uuid, Readings &readings) {
    const bool is_long_number = text.size() > Tsid::width && all_digits(text);
    for (const KeyReader *reader = KeyReader::first; reader; reader = reader->next) {
        const std::optional<Reading> reading = reader->read(text);
        if (!reading || (is_long_number && strcmp(reading->format, Tsid::name) == 0))
            continue;
        if (!is_uuid || (reading->score > 0 && reading->at != readings.items()[0].at))
            readings.add(*reading);
    }
}

void read_other_alphabets(std::string_view text, Readings &readings) {
    if (text.size() != base62::width)
        return;
    uuid::Value id;
    if (!base62::parse(text, base62::usual, id)) {
        readings.add(uuid_reading(base62::name, id));
        add_if_plausible("timeflake", id, unix_48_bits, uuid::leading_ms(id), readings);
    }
    if (!Base58::parse_in(text, id, base58_bytes::bitcoin))
        readings.add(uuid_reading("base58 bitcoin", id));
    if (!Shortuuid::parse_legacy(text, id))
        readings.add(uuid_reading("shortuuid legacy", id));
}

// A number of the usual size is read in every preset, and a smaller one only where it is plausible.
void read_snowflakes(std::string_view text, Readings &readings) {
    const bool is_negative = text.starts_with('-');
    const std::string_view digits = slice(text, is_negative ? 1 : 0, text.size());
    const uint64_t size = all_digits(digits) ? parse_decimal(digits) : UINT64_MAX;
    if (size == UINT64_MAX || (is_negative && size > bits(63)))
        return;
    const uint64_t id = is_negative ? -size : size;
    for (const auto &[name, layout] : presets) {
        if (!layout.contains(id))
            continue;
        Reading reading{psprintf("snowflake %s", name.data()),
                        psprintf(INT64_FORMAT, static_cast<int64>(id))};
        reading.set_time(layout.timeline(),
                         layout.timeline().start_of(layout.get(id, Field::time)));
        reading.note(fields_text(layout, id));
        if (reading.score > 0 || size > bits(53))
            readings.add(reading);
    }
}

// A cuid2 or a NanoID is all random, with no time or version to test. So only the default length
// and alphabet of its library are recognised.
void read_random_text(std::string_view text, Readings &readings) {
    const auto is_url_safe = [](char c) {
        return is_letter(c) || is_digit(c) || c == '-' || c == '_';
    };
    const auto add = [&](const char *format) {
        readings.add({format, pnstrdup(text.data(), text.size()), {}, "only its shape fits"});
    };
    if (text.size() == 24 && is_lower(text[0]) &&
        text.find_first_not_of(cuid2_alphabet) == text.npos)
        add("cuid2");
    if (text.size() == 21 && !all_digits(text) &&
        std::all_of(text.begin(), text.end(), is_url_safe))
        add("nanoid");
}

// Whether the text is more likely a word, or a name in snake or camel case, than an id. For
// example, "organizations" is a valid tsid of 2026.
bool looks_like_words(std::string_view text) {
    const auto capitals = static_cast<size_t>(std::count_if(text.begin(), text.end(), is_upper));
    return (4 * capitals < text.size() || std::none_of(text.begin(), text.end(), is_lower)) &&
           std::all_of(text.begin(), text.end(),
                       [](char c) { return is_letter(c) || c == '-' || c == '_'; });
}

// Notes the other readings that contradict this one: they give another id or another time, and are
// plausible, or at least no less likely than this one.
void note_conflicts(Reading &reading, std::span<const Reading> all) {
    const auto is_rival = [&reading](const Reading &other) {
        return other.score >= std::min(reading.score, 1) &&
               (strcmp(other.value, reading.value) != 0 ||
                (other.at && reading.at && other.at != reading.at));
    };
    const auto rivals = static_cast<int>(std::count_if(all.begin(), all.end(), is_rival));
    if (rivals > 0)
        reading.note(psprintf(rivals > 1 ? "conflicts with %s and %d more" : "conflicts with %s",
                              std::find_if(all.begin(), all.end(), is_rival)->format, rivals - 1));
}

// std::stable_sort would need operator new.
void sort_by_score(std::span<Reading> readings) {
    const auto likelier = [](const Reading &a, const Reading &b) { return a.score > b.score; };
    for (auto next = readings.begin(); next != readings.end(); ++next)
        std::rotate(std::upper_bound(readings.begin(), next, *next, likelier), next, next + 1);
}

void read_whole(std::string_view text, Readings &readings) {
    Readings found;
    read_keys(text, read_uuid(text, found), found);
    read_other_alphabets(text, found);
    read_snowflakes(text, found);
    read_random_text(text, found);
    for (const Reading &reading : found.items())
        if (!looks_like_words(text) || (text.size() >= 16 && reading.score >= 2))
            readings.add(reading);
}

// A prefix is a word or several, and ends with an underscore or a hyphen.
void read_after_prefix(std::string_view text, Readings &readings) {
    const size_t most = std::min(text.size(), Typeid::longest_prefix + 1);
    for (size_t end = 1; end < most && is_letter(text[0]); end++) {
        if (is_letter(text[end]) || is_digit(text[end]))
            continue;
        if (text[end] != '_' && text[end] != '-')
            return;
        const std::string_view prefix = slice(text, 0, end);
        const std::string_view id = slice(text, end + 1, text.size());
        Readings found;
        if (Bytes<16> sealed; text[end] == '_' && !Typeid::check_prefix(prefix) &&
                              id.size() == Base58::width && !Base58::parse(id, sealed) &&
                              !looks_like_words(id))
            found.add(
                {"public id", pnstrdup(text.data(), text.size()), {}, "only its shape fits", 2});
        read_whole(id, found);
        for (Reading reading : found.items()) {
            reading.note(psprintf("prefix %s", pnstrdup(prefix.data(), prefix.size())));
            readings.add(reading);
        }
    }
}

std::span<Reading> inspect(std::string_view text) {
    Readings found;
    read_whole(text, found);
    if (std::none_of(found.items().begin(), found.items().end(), [](const Reading &reading) {
            return reading.score > 0 || strcmp(reading.format, Typeid::name) == 0;
        }))
        read_after_prefix(text, found);

    const std::span<Reading> readings = found.items();
    sort_by_score(readings);
    for (Reading &reading : readings)
        note_conflicts(reading, readings);
    return readings;
}

} // namespace

IDGEN_FUNCTION(inspect) {
    return return_each(
        fcinfo, [fcinfo] { return inspect(trim_id(text_argument(fcinfo, 0))); },
        [fcinfo](const Reading &reading) {
            return row_datum(fcinfo, {text_datum(reading.format), text_datum(reading.value),
                                      reading.at ? TimestampTzGetDatum(*reading.at) : Cell{},
                                      text_datum(reading.detail ? reading.detail : "")});
        });
}

} // namespace idgen
