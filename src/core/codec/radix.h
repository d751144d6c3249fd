// Converts between N big-endian bytes and exactly Width digits, most significant first.
#pragma once

#include "core/bytes.h"
#include "core/codec/alphabet.h"
#include "core/fault.h"

namespace idgen {

constexpr uint64_t power(uint64_t base, size_t exponent) {
    uint64_t result = 1;
    while (exponent-- > 0)
        result *= base;
    return result;
}

// The most digits whose count of values still fits in a Word.
template <class Word> constexpr size_t digits_per_word(unsigned base) {
    size_t digits = 0;
    for (auto room = static_cast<Word>(-1); room >= base; room /= base)
        digits++;
    return digits;
}

template <size_t N, size_t Width, unsigned Base> class Radix {
  public:
    static void print(const Bytes<N> &bytes, const Alphabet<Base> &alphabet, char *out) {
        if constexpr (std::has_single_bit(Base))
            print_by_shifting(to_number(bytes), alphabet, out);
        else
            print_by_multiplying(bytes, alphabet, out);
    }

    // Reads Width characters. `largest` is the rule to report for a value that needs more bytes.
    static Fault parse(const char *text, const Alphabet<Base> &alphabet, const char *largest,
                       Bytes<N> &out) {
        constexpr size_t step = digits_per_word<uint64_t>(Base);
        constexpr size_t chunks = (Width + step - 1) / step;
        std::array<uint64_t, (N + 7) / 8> limbs{}; // least significant first
        uint64_t spilled = 0;
        unsigned seen = 0;

#pragma GCC unroll 4
        for (size_t chunk = 0; chunk < chunks; chunk++) {
            // The first chunk is the short one, so that every later one has the same scale.
            const size_t end = Width - (chunks - 1 - chunk) * step;
            uint64_t carry = 0;
#pragma GCC unroll 16
            for (size_t i = chunk == 0 ? 0 : end - step; i < end; i++) {
                const uint8_t digit = alphabet.value_of(text[i]);
                seen |= digit;
                carry = carry * Base + digit;
            }
#pragma GCC unroll 4
            for (uint64_t &limb : limbs) {
                constexpr uint64_t scale = power(Base, step);
                const Uint128 product = Uint128{limb} * scale + carry;
                limb = static_cast<uint64_t>(product);
                carry = static_cast<uint64_t>(product >> 64);
            }
            spilled |= carry;
        }
        if constexpr (N % 8 != 0)
            spilled |= limbs.back() >> (8 * (N % 8));

        if (seen & alphabet.invalid) [[unlikely]]
            return {Fault::character, alphabet.rule, alphabet.find_invalid({text, Width})};
        if (spilled != 0) [[unlikely]]
            return {Fault::overflow, largest};

        // A short top limb goes first, shifted up; the next store covers its padding.
        store_big_endian(out.data(), limbs.back() << (8 * (limbs.size() * 8 - N)));
#pragma GCC unroll 4
        for (size_t i = 0; i + 1 < limbs.size(); i++)
            store_big_endian(out.data() + N - 8 * (i + 1), limbs[i]);
        return {};
    }

  private:
    static constexpr uint32_t pair_base = Base * Base;

    static void print_by_shifting(Uint128 number, const Alphabet<Base> &alphabet, char *out) {
#pragma GCC unroll 16
        for (size_t end = Width; end >= 2; end -= 2) {
            memcpy(out + end - 2, &alphabet.pairs[number & (pair_base - 1)], 2);
            number >>= std::countr_zero(pair_base);
        }
        if constexpr (Width % 2 != 0)
            out[0] = alphabet.digits[static_cast<size_t>(number)];
    }

    // A group is four digits.
    static constexpr uint64_t group_base = power(Base, 4);
    static constexpr size_t groups = (Width + 3) / 4;
    static constexpr size_t words = N / 4;

    // weights[w] is 2^(32w) written in groups, least significant first.
    static constexpr auto weights = [] {
        std::array<std::array<uint32_t, groups>, words> table{};
        table[0][0] = 1;
        for (size_t w = 1; w < words; w++) {
            uint64_t carry = 0;
            for (size_t g = 0; g < groups; g++) {
                carry += uint64_t{table[w - 1][g]} << 32;
                table[w][g] = static_cast<uint32_t>(carry % group_base);
                carry /= group_base;
            }
        }
        return table;
    }();

    // Sums each 32-bit word times its weight, group by group, so the only divisions are of
    // 64-bit numbers by constants, which compile to multiplications.
    static void print_by_multiplying(const Bytes<N> &bytes, const Alphabet<Base> &alphabet,
                                     char *out) {
        static_assert(N % 4 == 0);
        static_assert(group_base * (words + 1) < uint64_t{1} << 32, "a sum must fit 64 bits");
        // A local copy, or the stores to `out`, which may alias, would force reloads.
        const Bytes<N> number = bytes;
        uint64_t sum = 0;

#pragma GCC unroll 8
        for (size_t g = 0; g < groups; g++) {
#pragma GCC unroll 8
            for (size_t w = 0; w < words; w++)
                sum +=
                    uint64_t{load_big_endian<uint32_t>(&number[N - 4 * (w + 1)])} * weights[w][g];
            const auto group = static_cast<uint32_t>(g + 1 < groups ? sum % group_base : sum);
            sum /= group_base;

            const size_t end = Width - 4 * g;
            static_assert(Width % 4 != 1, "the first group has two digits or more");
            memcpy(out + end - 2, &alphabet.pairs[end > 2 ? group % pair_base : group], 2);
            if (end >= 4)
                memcpy(out + end - 4, &alphabet.pairs[group / pair_base], 2);
            else if (end == 3)
                out[0] = alphabet.digits[group / pair_base];
        }
    }
};

} // namespace idgen
