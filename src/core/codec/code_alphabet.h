// The alphabet of a short code, read as leniently as is unambiguous.
#pragma once

#include "core/codec/symbols.h"
#include "core/format/tsid.h"

#include <optional>

namespace idgen {

class CodeAlphabet {
  public:
    // `text` is the same alphabet as `symbols`, as one string.
    CodeAlphabet(const Symbols &symbols, std::string_view text) : symbols_(symbols) {
        const bool is_crockford = equal_ignoring_case(text, crockford_digits);
        const bool has_case = std::any_of(text.begin(), text.end(), [text](char c) {
            return is_lower(c) && text.find(to_upper(c)) != text.npos;
        });
        const auto find = [&symbols](char c) { return symbols.find({&c, 1}); };
        for (size_t code = 0; code < ascii_.size(); code++) {
            const auto c = static_cast<char>(code);
            ascii_[code] = is_crockford ? std::min<size_t>(Tsid::alphabet.value_of(c), size())
                           : has_case   ? find(c)
                                        : std::min(find(to_lower(c)), find(to_upper(c)));
        }
    }

    size_t size() const { return symbols_.size(); }

    // The value of a character, or size().
    size_t value_of(std::string_view character) const {
        const auto first = static_cast<uint8_t>(character[0]);
        return first < ascii_.size() ? ascii_[first] : symbols_.find(character);
    }

    // How many codes have this length, unless that is more than 2^63.
    std::optional<uint64_t> codes_of(size_t length) const {
        Uint128 count = 1;
        for (size_t i = 0; i < length && count <= bits(63); i++)
            count *= size();
        return count <= bits(63) ? std::optional{static_cast<uint64_t>(count)} : std::nullopt;
    }

    // The most significant digit comes first. Returns the text's end.
    char *write(uint64_t number, size_t length, char *out) const {
        std::array<uint8_t, 63> digits;
        for (size_t i = 0; i < length; i++, number /= size())
            digits[i] = static_cast<uint8_t>(number % size());
        while (length > 0)
            out = symbols_.write(digits[--length], out);
        return out;
    }

  private:
    Symbols symbols_;
    std::array<size_t, 128> ascii_;
};

} // namespace idgen
