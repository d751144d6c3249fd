#include "types/symbols.h"

#include "pg/errors.h"

namespace idgen {

static_assert(Symbols::widest >= MAX_MULTIBYTE_CHAR_LEN);

Symbols read_symbols(std::string_view alphabet, size_t fewest, size_t most) {
    const auto count = static_cast<size_t>(
        pg_mbstrlen_with_len(alphabet.data(), static_cast<int>(alphabet.size())));
    if (count < fewest || count > most)
        raise_bad_argument(
            "alphabet", alphabet,
            {Fault::length,
             fewest == most ? psprintf("It must have %zu characters.", most)
                            : psprintf("It must have from %zu to %zu characters.", fewest, most)});

    Symbols symbols;
    std::array<bool, 256> begins_one{};
    for (size_t at = 0; at < alphabet.size();) {
        const std::string_view character = character_at(alphabet, at);
        bool &familiar = begins_one[static_cast<uint8_t>(character[0])];
        if (familiar && symbols.find(character) < symbols.size())
            raise_bad_argument("alphabet", alphabet,
                               {Fault::character, "Each character may appear once.", at});
        familiar = true;
        symbols.add(character);
        at += character.size();
    }
    return symbols;
}

void refuse_spaces(std::string_view alphabet) {
    if (const size_t at =
            std::find_if(alphabet.begin(), alphabet.end(), is_space) - alphabet.begin();
        at < alphabet.size())
        raise_bad_argument("alphabet", alphabet,
                           {Fault::character, "An alphabet has no white space.", at});
}

} // namespace idgen
