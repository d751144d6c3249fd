// A UUID as 22 digits of base 58 in the Flickr alphabet, as npm's short-uuid writes it.
#pragma once

#include "core/codec/base58_bytes.h"
#include "core/format/key_format.h"
#include "core/format/uuid.h"

namespace idgen {

struct Base58 : DigitFormat<Base58, 16, 22> {
    static constexpr const char *name = "base58";
    static constexpr const Alphabet<58> &alphabet = base58_bytes::flickr;
    static constexpr const char *length_rule = "A UUID in base 58 has 16 to 22 characters.";
    static constexpr const char *largest_rule =
        "The value exceeds 128 bits; it may be in another alphabet.";

    static Fault parse(std::string_view text, Value &out) {
        return parse_uuid(text, out, alphabet);
    }

    // The Ruby gem does not pad, so short text may be a whole id, or one that lost a character. It
    // is accepted if it decodes to a UUID of version 4 or 7, and is doubtful otherwise.
    static Fault parse_uuid(std::string_view text, Value &out, const Alphabet<58> &digits) {
        const Fault fault = parse_in(text, out, digits);
        if (fault || text.size() >= width || uuid::version(out) == 4 || uuid::version(out) == 7)
            return fault;
        return {Fault::doubtful,
                "It has fewer than 22 characters and is no UUID of version 4 or 7, so it may have "
                "lost one.",
                0,
                digits.digits[0] == '1' ? "If it is meant, pad it: lpad(input, 22, '1')."
                                        : "If it is meant, pad it: lpad(input, 22, 'r')."};
    }

    // Padded or not.
    static Fault parse_in(std::string_view text, Value &out, const Alphabet<58> &digits) {
        if (text.size() == width) [[likely]]
            return Codec::parse(text.data(), digits, largest_rule, out);
        if (text.empty() || text.size() > width)
            return DigitFormat::parse(text, out);
        if (const size_t at = digits.find_invalid(text); at < text.size())
            return {Fault::character, digits.rule, at};
        std::array<char, width> padded;
        padded.fill(digits.digits[0]);
        std::copy_backward(text.begin(), text.end(), padded.end());
        const Fault fault = Codec::parse(padded.data(), digits, largest_rule, out);
        return fault ? fault : check_unpadded(text);
    }

    // Writes `width` characters and returns the part that is wanted.
    static std::string_view print_in(View value, const Alphabet<58> &digits, bool pad, char *out) {
        Codec::print(value, digits, out);
        std::string_view text{out, width};
        while (!pad && text.size() > 1 && text.front() == digits.digits[0])
            text.remove_prefix(1);
        return text;
    }

  private:
    using Codec = Radix<size, width, 58>;
};

} // namespace idgen
