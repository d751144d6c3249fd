// Short codes: a secret permutation of all the texts of one length and alphabet.
#include "core/cipher/feistel.h"
#include "core/codec/code_alphabet.h"
#include "pg/call_cache.h"
#include "pg/cipher.h"
#include "pg/function.h"
#include "types/decoder.h"
#include "types/symbols.h"

namespace idgen {
namespace {

// Every function's arguments after the first: (key, length, alphabet, label).
class ShortCoder {
  public:
    static constexpr const char *name = "code";

    explicit ShortCoder(FunctionCallInfo fcinfo)
        : length_(static_cast<size_t>(check_range("length", PG_GETARG_INT32(2), 1, 63))),
          codes_(codes_argument(fcinfo, length_)) {}

    Datum encode(int64 number) const {
        const uint64_t secret =
            codes_.order.encrypt(check_below("number", number, codes_.order.size()));
        return symbols_datum(
            length_, [&](char *out) { return codes_.alphabet.write(secret, length_, out); });
    }

    Fault decode(std::string_view text, Datum &number) const {
        uint64_t secret = 0;
        size_t count = 0;
        for (size_t at = 0; at < text.size() && count <= length_; count++) {
            at += count > 0 ? separator_at(text, at) : 0;
            const std::string_view character = character_at(text, at);
            const size_t digit = codes_.alphabet.value_of(character);
            if (digit == codes_.alphabet.size())
                return {Fault::character, "It is not in the alphabet.", at};
            secret = secret * codes_.alphabet.size() + digit;
            at += character.size();
        }
        if (count != length_)
            return {Fault::length, psprintf("These codes have %zu characters.", length_)};
        number = codes_.order.decrypt(secret);
        return {};
    }

  private:
    struct Codes {
        CodeAlphabet alphabet;
        Feistel order;
    };

    // The length of the separator between groups at byte `at`, or 0: a hyphen, a space, or a hyphen
    // between spaces.
    size_t separator_at(std::string_view text, size_t at) const {
        const bool has_hyphen = codes_.alphabet.value_of("-") < codes_.alphabet.size();
        for (const std::string_view separator : {" - ", "-", " "})
            if (slice(text, at, text.size() - 1).starts_with(separator) &&
                (separator == " " || !has_hyphen))
                return separator.size();
        return 0;
    }

    static const Codes &codes_argument(FunctionCallInfo fcinfo, size_t length) {
        const ByteView key = bytea_argument(fcinfo, 1);
        const std::string_view letters = text_argument(fcinfo, 3);
        const std::string_view label = text_argument(fcinfo, 4);
        return *cached_for(
            fcinfo, {key, to_bytes<8>(length), as_bytes(letters), as_bytes(label)}, [=] {
                const CodeAlphabet alphabet(read_symbols(letters, 2, Symbols::most), letters);
                refuse_spaces(letters);
                const std::optional<uint64_t> count = alphabet.codes_of(length);
                if (!count)
                    ereport(ERROR,
                            (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                             errmsg("length %zu is too great for an alphabet of %zu characters",
                                    length, alphabet.size()),
                             errdetail("There can be at most 2^63 codes.")));
                const char *purpose = psprintf("idgen_code:" UINT64_FORMAT ":", uint64{*count});
                return Codes{alphabet, Feistel(derive_key(key, purpose, label), *count)};
            });
    }

    size_t length_;
    const Codes &codes_;
};

Datum encode_code(FunctionCallInfo fcinfo) { return ShortCoder{fcinfo}.encode(PG_GETARG_INT64(0)); }

} // namespace

IDGEN_EXPORT(code_encode, with_key_hidden<encode_code>)
IDGEN_EXPORT(code_decode, with_key_hidden<decode_or_raise<ShortCoder>>)
IDGEN_EXPORT(code_try_v3, with_key_hidden<decode_or_null<ShortCoder>>)

} // namespace idgen
