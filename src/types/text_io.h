// Text input and output for any key format.
#pragma once

#include "pg/errors.h"
#include "pg/restore.h"
#include "pg/trim.h"
#include "types/datum.h"

namespace idgen {

// A format specializes this if its rules depend on the database's encoding, or if it warns.
template <KeyFormat F> Fault parse_key(std::string_view text, typename F::Value &key) {
    return F::parse(text, key);
}

// Whether the fault should be reported as an error. Doubtful text is accepted during a restore,
// since an earlier release may have stored it.
inline bool is_refused(const Fault &fault) {
    return fault && !(fault.kind == Fault::doubtful && is_restoring());
}

// Returns 0 after a soft error.
template <KeyFormat F> Datum read_key(std::string_view text, Node *context) {
    typename F::Value key;
    Fault fault = read_trimmed(text, [&key](std::string_view id) { return parse_key<F>(id, key); });
    if (is_refused(fault)) [[unlikely]] {
        // `id >= '2026-01-01'` reads the literal as an id.
        if (TimedFormat<F> && looks_like_date(text))
            fault.hint = "To compare a key with a time, cast the time: '...'::timestamptz.";
        if (looks_like_rounded_number(text))
            fault.hint =
                "A spreadsheet has rounded the id. Export it again from the source, as text.";
        report_fault(context, F::name, text, fault);
        return 0;
    }
    return KeyDatum<F>::make(key);
}

template <KeyFormat F> Datum key_in(FunctionCallInfo fcinfo) {
    return read_key<F>(PG_GETARG_CSTRING(0), fcinfo->context);
}

template <KeyFormat F> Datum key_from_text(FunctionCallInfo fcinfo) {
    return read_key<F>(text_argument(fcinfo, 0), nullptr);
}

template <KeyFormat F> Datum key_try(FunctionCallInfo fcinfo) {
    typename F::Value key;
    std::string_view text = text_argument(fcinfo, 0);
    if (read_trimmed(text, [&key](std::string_view id) { return parse_key<F>(id, key); }))
        PG_RETURN_NULL();
    return KeyDatum<F>::make(key);
}

template <KeyFormat F> Datum key_out(FunctionCallInfo fcinfo) {
    const auto key = key_argument<F>(fcinfo, 0);
    const size_t size = F::text_size(key);
    char *text = allocate<char>(size + 1);
    F::print(key, text);
    text[size] = '\0';
    PG_RETURN_CSTRING(text);
}

template <KeyFormat F> Datum key_text(typename F::View key) {
    varlena *text = new_varlena(F::text_size(key));
    F::print(key, VARDATA(text));
    PG_RETURN_TEXT_P(text);
}

template <KeyFormat F> Datum key_to_text(FunctionCallInfo fcinfo) {
    return key_text<F>(key_argument<F>(fcinfo, 0));
}

} // namespace idgen
