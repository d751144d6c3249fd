// Hashids, the forerunner of Sqids: a list of numbers as a short text, shuffled by a salt. Its
// arithmetic is on Unicode code points.
#pragma once

#include "core/codec/number_list.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace idgen {

class Hashids : public NumberListCodec {
  public:
    using Text = std::u32string_view;
    static constexpr size_t longest_alphabet = 256;

    static Fault check_alphabet(Text alphabet) {
        if (alphabet.size() > longest_alphabet || distinct(alphabet).size < 16)
            return {Fault::length,
                    "An alphabet has up to 256 characters, of which 16 or more differ."};
        if (const size_t at = alphabet.find(U'\0'); at != Text::npos) // encode() divides by a digit
            return {Fault::character, "An alphabet has no NUL.", at};
        return {};
    }

    // `alphabet` has passed check_alphabet(). Its characters are divided into digits, separators
    // between numbers, and guards, which set off the padding.
    Hashids(Text alphabet, Text salt) {
        constexpr Text separating = U"cfhistuCFHISTU";
        salt_.append(salt);
        for (const char32_t c : separating)
            if (alphabet.find(c) != Text::npos)
                separators_.append({&c, 1});
        digits_ = distinct(alphabet, separating);
        separators_.shuffle(salt);
        if (const size_t wanted = (2 * digits_.size + 6) / 7; wanted > separators_.size)
            digits_.give(wanted - separators_.size, separators_);
        digits_.shuffle(salt);
        (digits_.size < 3 ? separators_ : digits_).give((digits_.size + 11) / 12, guards_);
    }

    // `out` has room for longest_text().
    Text encode(std::span<const uint64_t> numbers, size_t min_length, char32_t *out) const {
        if (numbers.empty())
            return {};
        size_t hash = 0;
        for (size_t i = 0; i < numbers.size(); i++)
            hash += numbers[i] % (i + 100);

        Letters digits = digits_;
        char32_t *end = out;
        *end++ = digits.pick(hash);
        for (size_t i = 0; i < numbers.size(); i++) {
            reshuffle(digits, out[0]);
            char32_t *const first = end;
            for (uint64_t rest = numbers[i]; rest > 0 || end == first; rest /= digits.size)
                *end++ = digits.pick(rest);
            std::reverse(first, end);
            if (i + 1 < numbers.size())
                *end++ = separators_.pick(numbers[i] % (*first + i));
        }
        return pad(out, static_cast<size_t>(end - out), min_length, hash, digits);
    }

    // Reads any spelling, canonical or not. `out` has room for most_numbers. A fault's offset
    // counts characters.
    Fault decode(Text text, uint64_t *out, size_t &count) const {
        count = 0;
        for (size_t at = 0; at < text.size(); at++)
            if (!digits_.has(text[at]) && !separators_.has(text[at]) && !guards_.has(text[at]))
                return {Fault::character, "It is not in the alphabet.", at};

        // The numbers follow the first guard if there is one, and end at the next.
        text.remove_prefix(text.find_first_of(guards_.view()) + 1);
        text = {text.data(), std::min(text.find_first_of(guards_.view()), text.size())};
        Letters digits = digits_;
        for (size_t at = 1; at < text.size(); at++) {
            if (count == most_numbers)
                return too_many;
            reshuffle(digits, text[0]);
            int64_t number = 0;
            for (; at < text.size() && !separators_.has(text[at]); at++)
                if (__builtin_mul_overflow(number, digits.size, &number) ||
                    __builtin_add_overflow(number, digits.view().find(text[at]), &number))
                    return too_large;
            out[count++] = static_cast<uint64_t>(number);
        }
        return {};
    }

  private:
    struct Letters {
        std::array<char32_t, longest_alphabet> all;
        size_t size = 0;

        Text view() const { return {all.data(), size}; }
        bool has(char32_t c) const { return view().find(c) != Text::npos; }
        char32_t pick(uint64_t number) const { return all[number % size]; }

        // Drops what does not fit. That is harmless for a salt, since shuffle() reads fewer of its
        // characters than an alphabet has.
        void append(Text more) {
            for (size_t i = 0; i < more.size() && size < all.size(); i++)
                all[size++] = more[i];
        }

        void give(size_t count, Letters &to) {
            to.append({all.data(), count});
            std::copy(all.begin() + count, all.begin() + size, all.begin());
            size -= count;
        }

        void shuffle(Text salt) {
            uint32_t sum = 0;
            for (uint32_t left = static_cast<uint32_t>(size), at = 0; left > 1 && !salt.empty();
                 left--) {
                sum += salt[at];
                std::swap(all[left - 1], all[(salt[at] + at + sum) % (left - 1)]);
                at = at + 1 < salt.size() ? at + 1 : 0;
            }
        }
    };

    static Letters distinct(Text text, Text except = {}) {
        Letters letters{};
        for (const char32_t c : text)
            if (!letters.has(c) && except.find(c) == Text::npos)
                letters.append({&c, 1});
        return letters;
    }

    // Shuffles the digits before each number is written or read. `lottery` is Hashids' name for the
    // text's first character, padding aside.
    void reshuffle(Letters &digits, char32_t lottery) const {
        Letters key;
        for (const Text part : {Text{&lottery, 1}, salt_.view(), digits.view()})
            key.append(part);
        digits.shuffle(key.view());
    }

    Text pad(char32_t *text, size_t length, size_t min_length, size_t hash, Letters &digits) const {
        const auto surround = [&](Text before, Text after) {
            std::copy_backward(text, text + length, text + length + before.size());
            std::copy(before.begin(), before.end(), text);
            std::copy(after.begin(), after.end(), text + before.size() + length);
            length += before.size() + after.size();
        };
        if (length < min_length) {
            const std::array guards{guards_.pick(hash + text[0]), guards_.pick(hash + text[1])};
            surround({&guards[0], 1}, {&guards[1], size_t{length + 1 < min_length}});
        }
        while (length < min_length) {
            digits.shuffle(Letters{digits}.view());
            const size_t half = digits.size / 2;
            const size_t excess = std::max(length + digits.size, min_length) - min_length;
            surround({digits.all.data() + half + excess / 2, digits.size - half - excess / 2},
                     {digits.all.data(), half - (excess - excess / 2)});
        }
        return {text, length};
    }

    Letters salt_{};
    Letters digits_{};
    Letters separators_{};
    Letters guards_{};
};

} // namespace idgen
