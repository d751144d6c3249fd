#include "core/format/scoped_id.h"

#include "core/unicode.h"
#include "pg/characters.h"
#include "pg/restore.h"
#include "types/type.h"

namespace idgen {
namespace {

// In SQL_ASCII other bytes have no meaning.
bool has_only_ascii(std::string_view text) {
    return GetDatabaseEncoding() == PG_SQL_ASCII ||
           std::none_of(text.begin(), text.end(), [](char c) { return IS_HIGHBIT_SET(c); });
}

// Why the text looks like another, or null.
const char *why_look_alike(std::string_view text) {
    if (has_only_ascii(text))
        return nullptr;
    const Characters characters = characters_of(text);
    const auto invisible =
        std::find_if(characters.begin(), characters.end(), unicode::is_invisible);
    if (invisible != characters.end())
        return psprintf(
            "Character U+%04X at position %d is invisible, so the id looks like another.",
            unsigned{*invisible}, static_cast<int>(invisible - characters.begin()) + 1);
    const Characters usual = normalized(characters);
    return std::equal(usual.begin(), usual.end(), characters.begin(), characters.end())
               ? nullptr
               : "It is not normalized (NFC), so it looks like another id.";
}

// Checks the characters beyond ASCII.
Fault check_wide_characters(std::string_view text) {
    if (has_only_ascii(text))
        return {};
    const int encoding = GetDatabaseEncoding();
    const ByteView utf8 = as_bytes(to_utf8(text));
    for (size_t at = 0; at < utf8.size(); at += static_cast<size_t>(pg_utf_mblen(&utf8[at])))
        if (ScopedId::is_forbidden(utf8_to_unicode(&utf8[at])))
            return {encoding == PG_UTF8 ? Fault::character : Fault::syntax, ScopedId::segment_rule,
                    at};
    return {};
}

std::string_view segment_argument(FunctionCallInfo fcinfo, int n, const char *what) {
    const std::string_view segment = text_argument(fcinfo, n);
    if (const Fault fault = ScopedId::check_segment(segment))
        raise_bad_argument(what, segment, fault);
    if (const Fault fault = check_wide_characters(segment))
        raise_bad_argument(what, segment, fault);
    // A longer one is refused by the caller, and would take long to normalize.
    if (segment.size() <= ScopedId::longest && !is_restoring())
        if (const char *reason = why_look_alike(segment))
            raise_bad_argument(
                what, segment,
                {Fault::syntax, reason, 0, "Make a slug of it with idgen_slugify()."});
    return segment;
}

// A part of the first argument's last step, or NULL for the root.
template <auto Part> Datum last_part(FunctionCallInfo fcinfo) {
    const auto step = ScopedId::last_step(key_argument<ScopedId>(fcinfo, 0));
    if (!step)
        PG_RETURN_NULL();
    return bytea_datum(
        {reinterpret_cast<const uint8_t *>((*step.*Part).data()), (*step.*Part).size()});
}

Datum is_within(Datum id, Datum scope) {
    using Key = KeyDatum<ScopedId>;
    PG_RETURN_BOOL(Key::with_bytes(id, [scope](ByteView inner) {
        return Key::with_bytes(
            scope, [inner](ByteView outer) { return ScopedId::is_within(inner, outer); });
    }));
}

} // namespace

// Text that looks like another id (see why_look_alike) gets only a warning. A table may already
// hold such an id, and if input refused it, no query could name that row.
template <> Fault parse_key<ScopedId>(std::string_view text, ScopedId::Value &key) {
    if (const Fault fault = ScopedId::parse(text, key))
        return fault;
    if (const Fault fault = check_wide_characters(text))
        return fault;
    if (const char *reason = why_look_alike(text))
        warn_doubtful(ScopedId::name, text, reason);
    return {};
}

// Outside the table the zero bytes are never seen: the binary form and the bytea are the text.
template <> Datum key_to_bytea<ScopedId>(FunctionCallInfo fcinfo) {
    return key_to_text<ScopedId>(fcinfo);
}

template <> Datum key_from_bytea<ScopedId>(FunctionCallInfo fcinfo) {
    const std::string_view text = text_argument(fcinfo, 0);
    pg_verifymbstr(text.data(), static_cast<int>(text.size()), false);
    return read_key<ScopedId>(text, nullptr);
}

template <> Datum key_send<ScopedId>(FunctionCallInfo fcinfo) {
    return DirectFunctionCall1(textsend, key_to_text<ScopedId>(fcinfo));
}

template <> Datum key_recv<ScopedId>(FunctionCallInfo fcinfo) {
    return read_key<ScopedId>(message_text_argument(fcinfo), nullptr);
}

template <> void describe_key<ScopedId>(ByteView key, Reading &reading) {
    reading.note(psprintf("depth %zu", ScopedId::depth(key)));
}

IDGEN_KEY(scoped_id, ScopedId)
IDGEN_BYTEA_CASTS(scoped_id, ScopedId)

IDGEN_EXPORT(scoped_id_scope, last_part<&ScopedId::Step::scope>)
IDGEN_EXPORT(scoped_id_kind, last_part<&ScopedId::Step::kind>)
IDGEN_EXPORT(scoped_id_slug, last_part<&ScopedId::Step::slug>)

IDGEN_FUNCTION(scoped_id_depth) {
    PG_RETURN_INT32(static_cast<int32>(ScopedId::depth(key_argument<ScopedId>(fcinfo, 0))));
}

IDGEN_FUNCTION(scoped_id_scope_at) {
    ByteView id = key_argument<ScopedId>(fcinfo, 0);
    const uint64_t wanted = check_below("depth", PG_GETARG_INT32(1), bits(31));
    size_t depth = ScopedId::depth(id);
    if (wanted > depth)
        PG_RETURN_NULL();
    for (; depth > wanted; depth--)
        id = ScopedId::last_step(id)->scope;
    return bytea_datum(id);
}

// If a kind occurs twice this is the outer one, so that an id and all under it give the same.
IDGEN_FUNCTION(scoped_id_get) {
    const std::string_view kind = text_argument(fcinfo, 1);
    std::string_view slug;
    for (auto step = ScopedId::last_step(key_argument<ScopedId>(fcinfo, 0)); step;
         step = ScopedId::last_step(step->scope))
        if (step->kind == kind)
            slug = step->slug;
    if (slug.empty())
        PG_RETURN_NULL();
    return text_datum(slug);
}

IDGEN_FUNCTION(scoped_id_child) {
    const std::string_view kind = segment_argument(fcinfo, 1, "kind");
    const std::string_view slug = segment_argument(fcinfo, 2, "slug");
    ScopedId::Value child;
    if (const Fault fault = ScopedId::child(key_argument<ScopedId>(fcinfo, 0), kind, slug, child))
        raise_fault(ScopedId::name, slug, fault);
    return bytea_datum(child);
}

IDGEN_FUNCTION(scoped_id_within) { return is_within(PG_GETARG_DATUM(0), PG_GETARG_DATUM(1)); }

IDGEN_FUNCTION(scoped_id_contains) { return is_within(PG_GETARG_DATUM(1), PG_GETARG_DATUM(0)); }

// The first byte string past a scope's subtree. It is a bytea because it is no valid id.
IDGEN_FUNCTION(scoped_id_subtree_end) {
    const ByteView scope = key_argument<ScopedId>(fcinfo, 0);
    varlena *end = new_varlena(scope.size() + 1);
    *std::copy(scope.begin(), scope.end(), VARDATA(end)) = 1;
    PG_RETURN_BYTEA_P(end);
}

} // namespace idgen
