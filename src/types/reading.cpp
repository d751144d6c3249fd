#include "types/reading.h"

extern "C" {
#include "access/xact.h"
}

namespace idgen {

void Reading::note(const char *remark) {
    detail = detail ? psprintf("%s, %s", detail, remark) : remark;
}

// Sets the time, and scores the reading by it. A time on the format's first day is implausible,
// since any small number decodes to one. A recent time scores highest, since most ids that people
// look up are new.
void Reading::set_time(const Timeline &timeline, UnixMs time) {
    constexpr UnixMs day = 86'400'000;
    constexpr UnixMs start_of_1995 = 788'918'400'000;
    constexpr UnixMs start_of_10000 = 253'402'300'800'000;
    const UnixMs now = to_unix_ms(GetCurrentStatementStartTimestamp());
    if (time < start_of_10000) // many drivers fail on a later year
        at = to_timestamp(time);
    if (time >= std::max(timeline.epoch + day, start_of_1995) && time <= now + day) {
        score += time >= now - 90 * day ? 3 : 2;
    } else {
        score -= 3;
        note("implausible time");
    }
}

// Scores the reading by its UUID version. One random value in eight has a valid version and
// variant, so that alone is weak evidence. Version 4, the most common, scores higher, and versions
// 1, 6 and 7 are also judged by their time.
void Reading::set_version(const Bytes<16> &id) {
    const unsigned version = uuid::version(id).value_or(0);
    if (version < 1 || version > 8) {
        score--;
        return note("no UUID version");
    }
    note(psprintf("UUID version %u", version));
    score += version == 4 ? 3 : 1;
    if (const std::optional<int64_t> time = uuid::unix_microseconds(id)) {
        set_time(version == 7 ? unix_48_bits : uuid::gregorian, floor_divide(*time, 1000));
        if (at)
            at = to_timestamp(0) + *time;
    }
}

const char *fields_text(const Layout &layout, uint64_t id) {
    const char *counter =
        psprintf("counter " UINT64_FORMAT, uint64{layout.get(id, Field::counter)});
    return layout.has(Field::node) ? psprintf("node " UINT64_FORMAT ", %s",
                                              uint64{layout.get(id, Field::node)}, counter)
                                   : counter;
}

} // namespace idgen
