// A UUID as 22 digits of base 57, as the Python package shortuuid writes it.
#pragma once

#include "core/format/key_format.h"

namespace idgen {

struct Shortuuid : DigitFormat<Shortuuid, 16, 22> {
    static constexpr const char *name = "shortuuid";
    static constexpr Alphabet<57> alphabet{
        "23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz",
        "A shortuuid has letters and digits, except 0, 1, I, O and l."};
    static constexpr const char *length_rule = "A shortuuid has 22 characters.";
    static constexpr const char *largest_rule = "The largest shortuuid is oZEq7ovRbLq6UnGMPwc8B5.";

    // Before 1.0.0 the package wrote the least significant digit first.
    static void print_legacy(View value, char *out) {
        print(value, out);
        std::reverse(out, out + width);
    }

    // The oldest releases did not pad.
    static Fault parse_legacy(std::string_view text, Value &out) {
        if (text.empty() || text.size() > width || alphabet.find_invalid(text) < text.size())
            return stray_character_or(
                {Fault::length, "A legacy shortuuid has 16 to 22 characters."}, text, alphabet);
        std::array<char, width> reversed;
        reversed.fill(alphabet.digits[0]);
        std::copy(text.begin(), text.end(), reversed.rbegin());
        if (parse({reversed.data(), width}, out))
            return {Fault::overflow, "Read from right to left, the value exceeds 128 bits."};
        Fault fault = check_unpadded(text);
        fault.hint = "If it is meant, pad it: rpad(input, 22, '2').";
        return fault;
    }
};

} // namespace idgen
