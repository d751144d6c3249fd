// Slow, obvious versions of the codecs, and seeded input to compare them on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace reference {

using Digits = std::vector<uint8_t>;

constexpr int64_t now = 1735689600000; // a fixed clock: the start of 2025, in Unix milliseconds

// Schoolbook long division. The result has no leading zeros.
inline Digits rebase(Digits number, unsigned from, unsigned to) {
    Digits result;
    while (std::any_of(number.begin(), number.end(), [](uint8_t digit) { return digit != 0; })) {
        unsigned remainder = 0;
        for (uint8_t &digit : number) {
            const unsigned value = remainder * from + digit;
            digit = static_cast<uint8_t>(value / to);
            remainder = value % to;
        }
        result.insert(result.begin(), static_cast<uint8_t>(remainder));
    }
    return result;
}

inline Digits padded(Digits digits, size_t width) {
    digits.insert(digits.begin(), width - digits.size(), 0);
    return digits;
}

inline std::string spell(const Digits &digits, const auto &alphabet) {
    std::string text;
    for (const uint8_t digit : digits)
        text += alphabet.digits[digit];
    return text;
}

// Runs of the lowest and highest digit are where carries go wrong, so they are made likely.
inline Digits random_digits(std::mt19937_64 &random, size_t count, unsigned base) {
    Digits digits(count);
    const uint64_t style = random() % 4;
    const size_t run = count == 0 ? 0 : random() % (count + 1);
    for (size_t i = 0; i < count; i++)
        digits[i] =
            static_cast<uint8_t>(i < run && style < 2 ? style * (base - 1) : random() % base);
    return digits;
}

} // namespace reference
