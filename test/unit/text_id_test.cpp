#include "core/codec/hashids.h"
#include "core/codec/sqids.h"
#include "core/format/shortid.h"
#include "core/gen/nanoid.h"

#include "core/format/tsid.h"
#include "core/unicode.h"

#include <clocale>
#include <cwctype>
#include <gtest/gtest.h>
#include <random>
#include <set>

namespace idgen {
namespace {

constexpr std::string_view url_safe =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-";

Symbols symbols_of(std::string_view text) {
    Symbols symbols;
    for (const char &c : text)
        symbols.add({&c, 1});
    return symbols;
}

TEST(Shortid, ShufflesAsThePackageDoes) {
    const Symbols shuffled = shortid::shuffle(symbols_of(url_safe), 1);
    std::string text;
    for (size_t i = 0; i < shuffled.size(); i++)
        text += shuffled[i];
    EXPECT_EQ(text, "ylZM7VHLvOFcohp01x-fXNr8P_tqin6RkgWGm4SIDdK5s2TAJebzQEBUwuY9j3aC");
}

TEST(Shortid, DifferentFieldsNeverSpellTheSame) {
    std::vector<uint64_t> values{0, 0x2345, 0x12345};
    for (unsigned bit = 0; bit < 34; bit++)
        values.push_back(bits(bit));
    const Symbols symbols = symbols_of(url_safe);
    std::set<std::string> seen;
    for (const uint64_t seconds : values)
        for (const uint64_t node : values)
            for (const uint64_t counter : values) {
                if (node >= bits(10) || counter >= bits(24))
                    continue;
                std::array<char, 64> out;
                const std::string id(out.data(),
                                     shortid::write(symbols, seconds, node, counter, out.data()));
                ASSERT_TRUE(seen.insert(id).second);
                ASSERT_TRUE(id.size() >= 8 && id.size() <= shortid::longest);
            }
}

TEST(Nanoid, IsUnbiasedForAnyAlphabet) {
    std::mt19937_64 random{7};
    for (size_t size = 2; size <= url_safe.size(); size++) {
        constexpr int each = 10000;
        std::string text(size * each + Symbols::widest, '?');
        const char *end = write_nanoid(symbols_of(url_safe.substr(0, size)), size * each,
                                       std::ref(random), text.data());
        std::array<int, 256> counts{};
        for (const char *at = text.data(); at < end; at++)
            counts[static_cast<uint8_t>(*at)]++;
        for (const char c : url_safe.substr(0, size))
            ASSERT_NEAR(counts[static_cast<uint8_t>(c)], each, 500) << size;
    }
}

TEST(Sqids, DecodesWhatItEncodes) {
    std::mt19937_64 random{8};
    for (int i = 0; i < 5000; i++) {
        const Sqids sqids(url_safe.substr(0, 3 + random() % 62));
        std::vector<uint64_t> numbers(1 + random() % 5);
        for (uint64_t &number : numbers)
            number = random() >> (1 + random() % 63);
        const size_t min_length = random() % 2 * (random() % 256);
        std::string out(Sqids::longest_text(numbers.size()), '?');
        const auto text = sqids.encode(
            numbers, min_length, [](auto) { return false; }, out.data());
        ASSERT_GE(text->size(), min_length);

        std::vector<uint64_t> decoded(Sqids::most_numbers);
        size_t count = 0;
        ASSERT_FALSE(sqids.decode(*text, decoded.data(), count));
        decoded.resize(count);
        ASSERT_EQ(decoded, numbers);
    }
}

TEST(Hashids, RefusesNulInAnAlphabet) {
    using namespace std::string_view_literals;
    EXPECT_FALSE(Hashids::check_alphabet(U"0123456789abcdef"));
    EXPECT_EQ(Hashids::check_alphabet(U"0123456789abcdef\0"sv).kind, Fault::character);
}

TEST(Sqids, BlocklistRules) {
    EXPECT_TRUE(Sqids::blocks("abc", "ABC"));
    EXPECT_FALSE(Sqids::blocks("abc", "abcd"));
    EXPECT_FALSE(Sqids::blocks("ab", "ab"));
    EXPECT_TRUE(Sqids::blocks("word", "xWORDx"));
    EXPECT_TRUE(Sqids::blocks("w0rd", "xw0rd"));
    EXPECT_FALSE(Sqids::blocks("w0rd", "xw0rdx"));
}

// A later glibc knows more characters, so only ours are compared.
TEST(Unicode, AgreesWithGlibc) {
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const wctype_t marks = locale ? wctype_l("combining", locale) : 0;
    if (!marks)
        GTEST_SKIP() << "this C library has no class of combining characters";
    std::array<int, 3> counts{};
    for (char32_t c = 0; c < 0x110000; c++) {
        const bool is_capital = unicode::to_lower(c) != c;
        ASSERT_TRUE(!unicode::is_mark(c) || iswctype_l(c, marks, locale)) << uint32_t{c};
        ASSERT_TRUE(!unicode::is_letter_or_digit(c) || iswalnum_l(c, locale)) << uint32_t{c};
        ASSERT_TRUE(!is_capital || unicode::to_lower(c) == towlower_l(c, locale)) << uint32_t{c};
        counts[0] += int{unicode::is_mark(c)};
        counts[1] += int{unicode::is_letter_or_digit(c)};
        counts[2] += int{is_capital};
    }
    EXPECT_EQ(counts, (std::array{2408, 132782, 1433}));
    freelocale(locale);
}

TEST(Tsid, WritesNoThirteenDigitsThatCouldBeDecimal) {
    std::mt19937_64 random;
    for (int i = 0; i < 100000; i++) {
        // Mostly digits, so that many have nothing else.
        uint64_t id = 0;
        for (int place = 0; place < 13; place++)
            id = id << 5 | random() % (i % 2 ? 11 : 17);
        std::string padded(13, '?');
        PaddedTsid::print(to_bytes<8>(id), padded.data());
        std::string text(Tsid::text_size(to_bytes<8>(id)), '?');
        Tsid::print(to_bytes<8>(id), text.data());
        const bool is_ambiguous = all_digits(padded) && padded[0] != '0';
        ASSERT_EQ(text, is_ambiguous || id < counted_ids ? std::to_string(id) : padded);
        Tsid::Value read;
        ASSERT_FALSE(Tsid::parse(text, read));
        ASSERT_EQ(read, to_bytes<8>(id));
        ASSERT_EQ(bool{Tsid::parse(padded, read)}, is_ambiguous);
    }
}

TEST(Tsid, PrintsACountedIdInDecimal) {
    for (const uint64_t id : {uint64_t{0}, uint64_t{32}, counted_ids - 1, counted_ids}) {
        std::string text(Tsid::text_size(to_bytes<8>(id)), '?');
        Tsid::print(to_bytes<8>(id), text.data());
        EXPECT_EQ(text, id < counted_ids ? std::to_string(id) : "00000X3AAA400");
        Tsid::Value read;
        ASSERT_FALSE(Tsid::parse(text, read));
        EXPECT_EQ(Tsid::number(read), id);
    }
}

TEST(Tsid, KnowsWhatLooksLikeANumber) {
    std::mt19937_64 random{13};
    for (int i = 0; i < 20000; i++) {
        uint64_t id = random();
        for (int more = 0; more < 2; more++) // few bits give small digits
            id &= random();
        std::string text(Tsid::width, '?');
        PaddedTsid::print(to_bytes<8>(id), text.data());
        ASSERT_EQ(Tsid::looks_like_a_number(id),
                  text.find_first_not_of("0123456789ABCDEF", 2) == std::string::npos);
    }
}

} // namespace
} // namespace idgen
