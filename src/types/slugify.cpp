#include "types/slugify.h"

#include "core/unicode.h"
#include "pg/characters.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/vector.h"

namespace idgen {
namespace {

// The length is limited because normalizing takes quadratic time for a run of combining marks.
constexpr size_t longest_title = 10'000;

} // namespace

// Keeps letters and digits, in lower case, with the marks that follow them. Drops apostrophes. Any
// run of other characters between two words becomes one hyphen.
Datum slugify(std::string_view title, bool allows_look_alike) {
    if (title.size() > longest_title)
        raise_fault("slug", title, {Fault::limit, "The limit is 10000 bytes."});

    Vector<compat::CodePoint> slug;
    bool in_word = false;
    for (const char32_t c : normalized(characters_of(title))) {
        const bool kept = unicode::is_mark(c) ? in_word : unicode::is_letter_or_digit(c);
        if (c == '\'' || c == U'\u2019' || (kept && unicode::is_invisible(c) && !allows_look_alike))
            continue;
        if (kept) {
            if (!in_word && !slug.items().empty())
                slug.add('-');
            slug.add(unicode::to_lower(c));
        }
        in_word = kept;
    }
    if (slug.items().empty())
        raise_bad_argument("text for a slug", title, {Fault::syntax, "It has no letter or digit."});
    if (allows_look_alike)
        return characters_datum(slug.items());
    slug.add(0);
    return characters_datum(normalized(slug.items()));
}

IDGEN_FUNCTION(slugify_v2) { return slugify(text_argument(fcinfo, 0), false); }

} // namespace idgen
