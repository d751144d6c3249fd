#include "core/codec/sqids.h"

#include "pg/array.h"
#include "pg/call_cache.h"
#include "pg/function.h"
#include "types/decoder.h"

namespace idgen {
namespace {

// Every function's arguments after the first: (alphabet, min_length, blocklist).
class SqidsCoder {
  public:
    static constexpr const char *name = "sqids";

    explicit SqidsCoder(FunctionCallInfo fcinfo)
        : sqids_(alphabet_argument(fcinfo)),
          min_length_(check_below("min_length", PG_GETARG_INT32(2), Sqids::longest_padding + 1)),
          blocklist_(list_argument(fcinfo, 3, "blocklist", 100'000)) {}

    std::optional<std::string_view> encode(std::span<const uint64_t> numbers) const {
        const auto is_blocked = [this](std::string_view text) {
            return std::any_of(blocklist_.begin(), blocklist_.end(), [text](Datum word) {
                poll_interrupts();
                return Sqids::blocks(as_text(bytes_of(pointer_of<varlena>(word))), text);
            });
        };
        return sqids_.encode(numbers, min_length_, is_blocked,
                             allocate<char>(Sqids::longest_text(numbers.size())));
    }

    // Sets `array`, unless the text is not the one that its numbers encode to.
    Fault decode(std::string_view text, Datum &array) const {
        if (text.size() > Sqids::longest_text(Sqids::most_numbers))
            return Sqids::too_long;
        std::array<uint64_t, Sqids::most_numbers> numbers;
        size_t count = 0;
        if (const Fault fault = sqids_.decode(text, numbers.data(), count))
            return fault;
        if (blocklist_.empty() ? !is_spelling_of({numbers.data(), count}, text)
                               : encode({numbers.data(), count}) != text)
            return {Fault::syntax, "No list of numbers encodes to this text.", 0,
                    "Pass the alphabet, min_length and blocklist that it was encoded with."};
        array = numbers_datum({numbers.data(), count});
        return {};
    }

  private:
    // The libraries have a blocklist by default, and pass over each spelling that it rules out. We
    // allow for a few in a row. To allow for all would be to read nearly any text as some id.
    bool is_spelling_of(std::span<const uint64_t> numbers, std::string_view text) const {
        constexpr int most_blocked = 5;
        int blocked = 0;
        const auto may_be_blocked = [&](std::string_view spelling) {
            return spelling != text && spelling.size() >= 3 && blocked++ < most_blocked;
        };
        return sqids_.encode(numbers, min_length_, may_be_blocked,
                             allocate<char>(Sqids::longest_text(numbers.size()))) == text;
    }

    static const Sqids &alphabet_argument(FunctionCallInfo fcinfo) {
        const std::string_view alphabet = text_argument(fcinfo, 1);
        return *cached_for(fcinfo, {as_bytes(alphabet)}, [alphabet] {
            if (const Fault fault = Sqids::check_alphabet(alphabet))
                raise_bad_argument("alphabet", alphabet, fault);
            return Sqids{alphabet};
        });
    }

    const Sqids &sqids_;
    size_t min_length_;
    std::span<const Datum> blocklist_;
};

} // namespace

IDGEN_FUNCTION(sqids_encode) {
    const std::optional<std::string_view> text =
        SqidsCoder{fcinfo}.encode(numbers_argument(fcinfo, 0, Sqids::most_numbers));
    if (!text)
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("the blocklist rules out every encoding of these numbers")));
    return text_datum(*text);
}

IDGEN_EXPORT(sqids_decode, decode_or_raise<SqidsCoder>)
IDGEN_EXPORT(sqids_try_v3, decode_or_null<SqidsCoder>)

} // namespace idgen
