// The input is an alphabet, a space and a text.
#include "core/codec/sqids.h"

#include "fuzz/round_trip.h"

using namespace idgen;

static std::vector<uint64_t> decoded(const Sqids &sqids, std::string_view text) {
    std::vector<uint64_t> numbers(Sqids::most_numbers);
    size_t count = 0;
    numbers.resize(refused(sqids.decode(text, numbers.data(), count), text) ? 0 : count);
    return numbers;
}

FUZZ(input) {
    const std::string_view alphabet = input.substr(0, input.find(' '));
    if (refused(Sqids::check_alphabet(alphabet), alphabet))
        return;
    const Sqids sqids(alphabet);
    const std::string_view text = trim(input.substr(alphabet.size()));
    const std::vector<uint64_t> numbers = decoded(sqids, text);

    std::vector<char> out(Sqids::longest_text(numbers.size()));
    const auto is_blocked = [text](std::string_view id) {
        return Sqids::blocks(text.substr(0, 4), id);
    };
    if (const auto again = sqids.encode(numbers, input.size() % 256, is_blocked, out.data()))
        require(decoded(sqids, *again) == numbers);
}
