#include "core/format/objectid.h"

#include "core/format/rsxid.h"
#include "types/type.h"

namespace idgen {
namespace {

// Each backend must draw its own random part. It does, because the postmaster never uses this, so a
// new backend inherits it empty.
constinit Objectid::Source source;

Objectid::Value objectid_at(uint64_t tick) {
    return with_tick<Objectid>(source.next(random_word), tick);
}

// The format has no room for the shared counter. It takes only the time, which never goes back.
Objectid::Value next_objectid(FunctionCallInfo fcinfo) {
    constexpr Timeline timeline = Objectid::timeline;
    return objectid_at(timeline.tick_at(next_wide_stamp(fcinfo, timeline, Objectid::name).time));
}

template <uint64_t Read(Objectid::View)> Datum field(FunctionCallInfo fcinfo) {
    PG_RETURN_INT32(static_cast<int32>(Read(key_argument<Objectid>(fcinfo, 0))));
}

} // namespace

template <> void describe_key<Objectid>(Objectid::View key, Reading &reading) {
    reading.note(psprintf(
        "machine %d, process %d, counter %d", static_cast<int>(Objectid::machine(key)),
        static_cast<int>(Objectid::process(key)), static_cast<int>(Objectid::counter(key))));
}

// It is no type, but another spelling of this one.
static const KeyReader rsxid_reader{[](std::string_view text) -> std::optional<Reading> {
    Objectid::Value key;
    if (Rsxid::parse(text, key))
        return {};
    Reading reading = reading_of<Objectid>(key);
    reading.format = Rsxid::name;
    return reading;
}};

IDGEN_FIXED_KEY(objectid, Objectid)
IDGEN_BYTEA_CASTS(objectid, Objectid)
IDGEN_TIME(objectid, Objectid)

IDGEN_FUNCTION(objectid_generate) { return fixed_datum(next_objectid(fcinfo)); }

IDGEN_FUNCTION(objectid_generate_at) {
    return fixed_datum(objectid_at(tick_argument<Objectid>(fcinfo, 0)));
}

IDGEN_EXPORT(objectid_machine, field<Objectid::machine>)
IDGEN_EXPORT(objectid_process, field<Objectid::process>)
IDGEN_EXPORT(objectid_counter, field<Objectid::counter>)

IDGEN_FUNCTION(rsxid_generate) { return key_text<Rsxid>(next_objectid(fcinfo)); }

IDGEN_EXPORT(objectid_from_rsxid, key_from_text<Rsxid>)
IDGEN_EXPORT(objectid_to_rsxid, key_to_text<Rsxid>)

} // namespace idgen
