#include "pg/layout_datum.h"

#include "core/format/layout_spec.h"
#include "pg/clock.h"

extern "C" {
#include "lib/stringinfo.h"
#include "utils/datetime.h"
}

namespace idgen {
namespace {

const char *epoch_text(UnixMs epoch) {
    pg_tm time{};
    fsec_t microseconds = 0;
    timestamp2tm(to_timestamp(epoch), nullptr, &time, &microseconds, nullptr, nullptr);
    std::array<char, MAXDATELEN + 1> text;
    EncodeDateTime(&time, microseconds, false, 0, nullptr, USE_XSD_DATES, text.data());
    return psprintf("%sZ", text.data());
}

} // namespace

const char *layout_spec_text(const Layout &layout) {
    StringInfo text = makeStringInfo();
    layout_spec::print(layout, epoch_text(layout.epoch), [text](auto piece) {
        if constexpr (std::is_integral_v<decltype(piece)>)
            appendStringInfo(text, UINT64_FORMAT, piece);
        else
            appendStringInfoString(text, std::string_view{piece}.data());
    });
    return text->data;
}

const char *layout_text(const Layout &layout) {
    const Preset *preset = find_preset(layout);
    return preset ? pstrdup(preset->name.data()) : layout_spec_text(layout);
}

} // namespace idgen
