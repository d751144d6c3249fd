// Base 58 for byte strings of any length: each leading zero byte is one zero digit, and the
// rest is a number.
#pragma once

#include "core/bytes.h"
#include "core/codec/alphabet.h"
#include "core/fault.h"

namespace idgen::base58_bytes {

inline constexpr char digit_rule[] = "Base 58 has letters and digits, except 0, I, O and l.";
inline constexpr Alphabet<58> bitcoin{"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz",
                                      digit_rule};
inline constexpr Alphabet<58> flickr{"123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ",
                                     digit_rule};
inline constexpr Alphabet<58> ripple{"rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz",
                                     digit_rule};

// The work grows with the square of the length, hence a limit. It is on the bytes in both
// directions, so that whatever can be encoded can be decoded.
inline constexpr size_t max_bytes = 65536;
inline constexpr char limit_rule[] = "The limit is 65536 bytes (64 KiB) of binary data.";

// A byte takes log(256) / log(58) = 1.36566 digits.
constexpr size_t max_digits(size_t bytes) { return bytes * 1366 / 1000 + 1; }

// How many limbs of scratch space an input of this size needs, in either direction.
constexpr size_t scratch_limbs(size_t input_size) { return input_size / 3 + 2; }

namespace detail {

// The most digits whose count of values still fits in a Word.
template <class Word> constexpr size_t digits_per_word(unsigned base) {
    size_t digits = 0;
    for (auto room = static_cast<Word>(-1); room >= base; room /= base)
        digits++;
    return digits;
}

// Rewrites `count` digits of base From, given by digit_at(i), in base To. Calls emit(digit) for
// each digit of the result, most significant first, and poll() once per pass over the number.
template <unsigned From, unsigned To>
void convert(size_t count, auto digit_at, uint32_t *limbs, auto emit, auto poll) {
    // Base 256 fills a limb exactly. With both scales at most 2^32, a limb times a scale plus a
    // carry fits 64 bits.
    constexpr size_t from_step = From == 256 ? 4 : digits_per_word<uint32_t>(From);
    constexpr size_t to_step = To == 256 ? 4 : digits_per_word<uint32_t>(To);
    constexpr uint64_t limb_base = power(To, to_step);

    size_t at = 0;
    for (; at < count && digit_at(at) == 0; at++)
        emit(0);

    size_t used = 0;
    while (at < count) {
        uint64_t carry = 0;
        uint64_t scale = 1;
        for (size_t i = 0; i < from_step && at < count; i++, scale *= From)
            carry = carry * From + digit_at(at++);
        for (size_t i = 0; i < used || carry != 0; i++) {
            if (i == used)
                limbs[used++] = 0;
            carry += limbs[i] * scale;
            limbs[i] = static_cast<uint32_t>(carry % limb_base);
            carry /= limb_base;
        }
        poll();
    }

    for (size_t i = used; i-- > 0;)
        for (uint64_t unit = limb_base / To; unit > 0; unit /= To)
            if (i + 1 < used || limbs[i] >= unit)
                emit(static_cast<uint8_t>(limbs[i] / unit % To));
}

} // namespace detail

// `out` has room for max_digits(bytes.size()). Returns the number of characters.
size_t encode(ByteView bytes, const Alphabet<58> &alphabet, uint32_t *scratch, char *out,
              auto poll) {
    size_t size = 0;
    detail::convert<256, 58>(
        bytes.size(), [&](size_t i) { return bytes[i]; }, scratch,
        [&](uint8_t digit) { out[size++] = alphabet.digits[digit]; }, poll);
    return size;
}

// `out` has room for text.size() bytes.
Fault decode(std::string_view text, const Alphabet<58> &alphabet, uint32_t *scratch, uint8_t *out,
             size_t &size, auto poll) {
    if (const size_t at = alphabet.find_invalid(text); at < text.size())
        return {Fault::character, alphabet.rule, at};
    size = 0;
    detail::convert<58, 256>(
        text.size(), [&](size_t i) { return alphabet.value_of(text[i]); }, scratch,
        [&](uint8_t byte) { out[size++] = byte; }, poll);
    return size > max_bytes ? Fault{Fault::limit, limit_rule} : Fault{};
}

} // namespace idgen::base58_bytes
