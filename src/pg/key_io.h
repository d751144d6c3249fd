// Text and binary input and output for any key format.
#pragma once

#include "pg/errors.h"
#include "pg/key_datum.h"

extern "C" {
#include "libpq/pqformat.h"
}

namespace idgen {

// A format whose rules depend on the database's encoding specializes this.
template <KeyFormat F> Fault parse_key(std::string_view text, typename F::Value &key) {
    return F::parse(text, key);
}

// `id >= '2026-01-01'` reads the literal as an id.
inline bool looks_like_date(std::string_view text) {
    return text.size() >= 8 && all_digits(slice(text, 0, 4)) && text[4] == '-' &&
           is_digit(text[5]) && (text[6] == '-' || text[7] == '-');
}

// Returns 0 after a soft error.
template <KeyFormat F> Datum read_key(std::string_view text, Node *context) {
    text = trim(text);
    typename F::Value key;
    if (Fault fault = parse_key<F>(text, key)) [[unlikely]] {
        if (TimedFormat<F> && looks_like_date(text))
            fault.hint = "To compare a key with a time, cast the time: '...'::timestamptz.";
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
    if (parse_key<F>(trim(text_argument(fcinfo, 0)), key))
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

template <KeyFormat F> Datum key_to_text(FunctionCallInfo fcinfo) {
    const auto key = key_argument<F>(fcinfo, 0);
    varlena *text = new_varlena(F::text_size(key));
    F::print(key, VARDATA(text));
    PG_RETURN_TEXT_P(text);
}

template <KeyFormat F> Datum key_from_bytes(ByteView bytes) {
    if constexpr (FixedFormat<F>) {
        if (bytes.size() != F::size)
            raise_bad_bytes(F::name, bytes, psprintf("The type has %zu.", F::size));
        return KeyDatum<F>::make(first_bytes<F::size>(bytes));
    } else {
        if (const Fault fault = F::check(bytes))
            raise_bad_bytes(F::name, bytes, fault.rule);
        return KeyDatum<F>::make(bytes);
    }
}

template <KeyFormat F> Datum key_from_bytea(FunctionCallInfo fcinfo) {
    return key_from_bytes<F>(bytea_argument(fcinfo, 0));
}

template <KeyFormat F> Datum key_to_bytea(FunctionCallInfo fcinfo) {
    return KeyDatum<F>::with_bytes(PG_GETARG_DATUM(0), bytea_datum);
}

// The rest of a binary message, which is one value.
inline ByteView message_argument(FunctionCallInfo fcinfo) {
    auto *message = pointer_of<StringInfoData>(PG_GETARG_DATUM(0));
    const int size = message->len - message->cursor;
    return as_bytes({pq_getmsgbytes(message, size), static_cast<size_t>(size)});
}

// The same for text, which is converted from the client's encoding.
inline std::string_view message_text_argument(FunctionCallInfo fcinfo) {
    auto *message = pointer_of<StringInfoData>(PG_GETARG_DATUM(0));
    int size = 0;
    const char *text = pq_getmsgtext(message, message->len - message->cursor, &size);
    return {text, static_cast<size_t>(size)};
}

// The binary form is the key's bytes, so a twin's is the same.
template <KeyFormat F> Datum key_recv(FunctionCallInfo fcinfo) {
    return key_from_bytes<F>(message_argument(fcinfo));
}

template <KeyFormat F> Datum key_send(FunctionCallInfo fcinfo) { return key_to_bytea<F>(fcinfo); }

} // namespace idgen
