// The type idgen_layout.
#include "core/format/layout_spec.h"
#include "pg/clock.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/layout_datum.h"

namespace idgen {
namespace {

constexpr const char *layout_type_name = "idgen_layout";

// The server's parser gets only text that it reads alike under any DateStyle and TimeZone: a
// date with the year first, no names, and an offset.
std::optional<UnixMs> read_epoch(std::string_view text, Node *context) {
    if (text.ends_with('Z') || text.ends_with('z'))
        text.remove_suffix(1);
    if (text.size() < 10 || !looks_like_date(text) || text[7] != '-' ||
        text.find_first_not_of("0123456789-+:.Tt ") != text.npos)
        return {};
    const bool has_offset = text.find_first_of("+-", 10) != text.npos;

    LOCAL_FCINFO(call, 3);
    InitFunctionCallInfoData(*call, nullptr, 3, InvalidOid, context, nullptr);
    call->args[0] = {CStringGetDatum(
        psprintf("%.*s%s", static_cast<int>(text.size()), text.data(), has_offset ? "" : " +00"))};
    call->args[1] = {ObjectIdGetDatum(InvalidOid)};
    call->args[2] = {Int32GetDatum(-1)};
    const TimestampTz time = DatumGetTimestampTz(timestamptz_in(call));
    if (compat::soft_error_occurred(context) || time % 1000 != 0)
        return {};
    return to_unix_ms(time);
}

// Returns 0 after a soft error.
Datum read_layout(std::string_view text, Node *context) {
    Layout layout;
    const Fault fault = layout_spec::parse(
        text, layout, [context](std::string_view epoch) { return read_epoch(epoch, context); });
    if (!fault)
        return layout_datum(layout);
    if (!compat::soft_error_occurred(context))
        report_fault(context, layout_type_name, trim(text), fault);
    return 0;
}

} // namespace

IDGEN_FUNCTION(layout_in) { return read_layout(PG_GETARG_CSTRING(0), fcinfo->context); }

IDGEN_FUNCTION(layout_out) { PG_RETURN_CSTRING(layout_text(layout_argument(fcinfo, 0))); }

// The binary form is the text, so that every driver can use it.
IDGEN_FUNCTION(layout_recv) { return read_layout(message_text_argument(fcinfo), nullptr); }

IDGEN_FUNCTION(layout_send) { return text_datum(layout_text(layout_argument(fcinfo, 0))); }

IDGEN_FUNCTION(layout_eq) {
    PG_RETURN_BOOL(layout_argument(fcinfo, 0) == layout_argument(fcinfo, 1));
}

IDGEN_FUNCTION(layout_ne) {
    PG_RETURN_BOOL(layout_argument(fcinfo, 0) != layout_argument(fcinfo, 1));
}

IDGEN_FUNCTION(layout_spec) { return text_datum(layout_spec_text(layout_argument(fcinfo, 0))); }

} // namespace idgen
