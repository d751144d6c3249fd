#include "pg/errors.h"

#include "pg/datum.h"

namespace idgen {
namespace {

int characters_in(const char *text, size_t bytes) {
    return pg_mbstrlen_with_len(text, static_cast<int>(bytes));
}

// Names a character so that it can be told even if it is invisible or looks like another.
const char *describe_character(const char *at) {
    const auto *bytes = reinterpret_cast<const unsigned char *>(at);
    if (*bytes >= ' ' && *bytes <= '~')
        return psprintf("Character \"%c\"", *at);
    if (GetDatabaseEncoding() == PG_UTF8)
        return psprintf("Character U+%04X", unsigned{utf8_to_unicode(bytes)});
    return psprintf("Byte 0x%02X", *bytes);
}

const char *describe_cause(std::string_view text, const Fault &fault) {
    if (fault.kind == Fault::length)
        return psprintf("Its length is %d. %s", characters_in(text.data(), text.size()),
                        fault.rule);
    if (fault.kind == Fault::character)
        return psprintf("%s at position %d is not allowed. %s",
                        describe_character(text.data() + fault.offset),
                        characters_in(text.data(), fault.offset) + 1, fault.rule);
    return fault.rule;
}

} // namespace

const char *quoted(std::string_view text) {
    constexpr size_t longest = 100;
    const auto size = static_cast<int>(text.size());
    const int shown = text.size() <= longest ? size : pg_mbcliplen(text.data(), size, longest);
    return psprintf("\"%.*s%s\"", shown, text.data(), shown < size ? "..." : "");
}

void report_fault(Node *context, const char *type, std::string_view text, const Fault &fault) {
    int code = ERRCODE_INVALID_TEXT_REPRESENTATION;
    const char *problem = "invalid input syntax";
    if (fault.kind == Fault::overflow) {
        code = ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE;
        problem = "value out of range";
    } else if (fault.kind == Fault::limit) {
        code = ERRCODE_PROGRAM_LIMIT_EXCEEDED;
        problem = "value too long";
    }
    errsave(context, (errcode(code), errmsg("%s for type %s: %s", problem, type, quoted(text)),
                      errdetail("%s", describe_cause(text, fault)),
                      fault.hint ? errhint("%s", fault.hint) : 0));
}

void raise_fault(const char *type, std::string_view text, const Fault &fault) {
    report_fault(nullptr, type, text, fault);
    pg_unreachable();
}

void warn_doubtful(const char *type, std::string_view text, const char *reason) {
    ereport(WARNING, (errmsg("doubtful input for type %s: %s", type, quoted(text)),
                      errdetail("%s", reason)));
}

void raise_bad_argument(const char *what, std::string_view text, const Fault &fault) {
    ereport(ERROR,
            (errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("invalid %s: %s", what, quoted(text)),
             errdetail("%s", describe_cause(text, fault)),
             fault.hint ? errhint("%s", fault.hint) : 0));
}

void raise_bad_bytes(const char *type, ByteView bytes, const char *rule) {
    const ByteView shown = bytes.first(std::min<size_t>(bytes.size(), 32));
    char *hex = allocate<char>(2 * shown.size() + 1);
    hex[hex_encode(as_text(shown).data(), shown.size(), hex)] = '\0';
    ereport(ERROR, (errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
                    errmsg("invalid binary value for type %s: \"\\x%s%s\"", type, hex,
                           shown.size() < bytes.size() ? "..." : ""),
                    errdetail("It has %zu bytes. %s", bytes.size(), rule)));
}

void raise_out_of_range(const char *what, int64 value, int64 low, int64 high) {
    ereport(ERROR,
            (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
             errmsg("%s " INT64_FORMAT " is out of range", what, value),
             errdetail("It must be between " INT64_FORMAT " and " INT64_FORMAT ".", low, high)));
}

} // namespace idgen
