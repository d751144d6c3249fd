// Defining SQL-callable functions, and moving values in and out of them.
#pragma once

#include "core/bytes.h"
#include "core/text.h"
#include "pg/server.h"

extern "C" {
#include "mb/pg_wchar.h"
}

// Begins the definition of idgen_<name>. The JIT compiler must not inline it, because inlined code
// could not reach the library's hidden symbols.
#define IDGEN_FUNCTION(name)                                                                       \
    extern "C" {                                                                                   \
    PG_FUNCTION_INFO_V1(idgen_##name);                                                             \
    }                                                                                              \
    extern "C" PGDLLEXPORT __attribute__((noinline)) Datum idgen_##name(PG_FUNCTION_ARGS)

// Defines idgen_<name> as an instance of a template.
#define IDGEN_EXPORT(name, ...)                                                                    \
    IDGEN_FUNCTION(name) { return __VA_ARGS__(fcinfo); }

// The same for a function that calls only the server, which the JIT compiler may inline.
#define IDGEN_EXPORT_INLINABLE(name, ...)                                                          \
    extern "C" {                                                                                   \
    PG_FUNCTION_INFO_V1(idgen_##name);                                                             \
    PGDLLEXPORT __attribute__((flatten)) Datum idgen_##name(PG_FUNCTION_ARGS) {                    \
        return __VA_ARGS__(fcinfo);                                                                \
    }                                                                                              \
    }

namespace idgen {

template <class T> T *allocate(size_t count = 1) {
    return static_cast<T *>(palloc(count * sizeof(T)));
}

template <class T> T *pointer_of(Datum datum) { return reinterpret_cast<T *>(datum); }

inline ByteView bytes_of(const varlena *value) {
    return {reinterpret_cast<const uint8_t *>(VARDATA_ANY(value)), VARSIZE_ANY_EXHDR(value)};
}

inline ByteView bytea_argument(FunctionCallInfo fcinfo, int n) {
    return bytes_of(PG_GETARG_VARLENA_PP(n));
}

inline std::string_view text_argument(FunctionCallInfo fcinfo, int n) {
    return as_text(bytea_argument(fcinfo, n));
}

// Text in the database's encoding as UTF-8, so that what is derived from it is the same everywhere.
inline std::string_view to_utf8(std::string_view text) {
    const char *converted = pg_server_to_any(text.data(), static_cast<int>(text.size()), PG_UTF8);
    return converted == text.data() ? text : converted;
}

// The character of `text` that starts at byte `at`, in the database's encoding.
inline std::string_view character_at(std::string_view text, size_t at) {
    const auto width = static_cast<size_t>(pg_encoding_mblen(GetDatabaseEncoding(), &text[at]));
    return slice(text, at, std::min(at + width, text.size()));
}

// A text or bytea value with room for `size` bytes at VARDATA().
inline varlena *new_varlena(size_t size) {
    auto *value = static_cast<varlena *>(palloc(VARHDRSZ + size));
    SET_VARSIZE(value, VARHDRSZ + size);
    return value;
}

inline Datum bytea_datum(ByteView bytes) {
    varlena *value = new_varlena(bytes.size());
    memcpy(VARDATA(value), bytes.data(), bytes.size());
    return PointerGetDatum(value);
}

inline Datum text_datum(std::string_view text) { return bytea_datum(as_bytes(text)); }

// N bytes as a Datum: eight by value, as a bigint with the same bits, and more by reference.
template <size_t N> Datum fixed_datum(const Bytes<N> &bytes) {
    if constexpr (N == sizeof(Datum))
        return load_big_endian<Datum>(bytes.data());
    else
        return PointerGetDatum(memcpy(palloc(N), bytes.data(), N));
}

template <size_t N> decltype(auto) fixed_bytes(Datum datum) {
    if constexpr (N == sizeof(Datum))
        return to_bytes<N>(datum);
    else
        return *pointer_of<const Bytes<N>>(datum);
}

// For core code that may run long and takes a callback.
inline void poll_interrupts() { CHECK_FOR_INTERRUPTS(); }

} // namespace idgen
