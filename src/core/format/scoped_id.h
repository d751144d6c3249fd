// A path of kinds and slugs: /organization/sparcpoint/match/a.
//
// It is stored with a zero byte for each slash, and the root as nothing. No segment has a byte that
// low, so the bytes sort segment by segment, and the ids at or under a scope are exactly those from
// the scope up to the scope followed by the byte 1.
#pragma once

#include "core/format/key_format.h"
#include "core/unicode.h"

#include <optional>

namespace idgen {

struct ScopedId {
    static constexpr const char *name = "scoped_id";
    static constexpr size_t longest = 2000;
    static constexpr const char *limit_rule = "The limit is 2000 bytes.";
    static constexpr const char *segment_rule =
        "A kind or slug has no slash, white space or control character.";
    using Value = ByteBuffer<longest>;
    using View = ByteView;

    // Controls and blanks. The list is fixed: an id that was stored must always read back.
    static constexpr bool is_forbidden(char32_t c) {
        return c < ' ' || (c >= 0x7f && c < 0xa0) || unicode::is_blank(c);
    }

    // Looks at ASCII only. The caller knows the encoding, and checks the other characters.
    static Fault check_segment(std::string_view segment) {
        if (segment.empty() || segment == "." || segment == "..")
            return {Fault::syntax, "A kind or slug cannot be empty, \".\" or \"..\"."};
        for (size_t at = 0; at < segment.size(); at++)
            if (const auto c = static_cast<uint8_t>(segment[at]);
                c == '/' || (c < 0x80 && is_forbidden(c)))
                return {Fault::character, segment_rule, at};
        return {};
    }

    static Fault parse(std::string_view text, Value &out) {
        if (!text.starts_with('/'))
            return {text.empty() ? Fault::syntax : Fault::character,
                    "A scoped_id begins with a slash."};
        if (text.ends_with('/'))
            text.remove_suffix(1);
        if (text.size() > longest)
            return {Fault::limit, limit_rule};

        out.size = 0;
        bool paired = true;
        for (; out.size < text.size(); paired = !paired) {
            const size_t from = out.size + 1;
            const std::string_view segment =
                slice(text, from, std::min(text.find('/', from), text.size()));
            if (const Fault fault = check_segment(segment))
                return fault.shifted(from);
            append(segment, out);
        }
        if (!paired)
            return {Fault::syntax, "It has an odd number of segments. Each kind needs a slug."};
        return {};
    }

    static size_t text_size(View id) { return std::max<size_t>(id.size(), 1); }

    static void print(View id, char *out) {
        *out = '/';
        std::replace_copy(id.begin(), id.end(), out, uint8_t{0}, uint8_t{'/'});
    }

    // The kind and slug have passed check_segment().
    static Fault child(View id, std::string_view kind, std::string_view slug, Value &out) {
        if (id.size() + kind.size() + slug.size() + 2 > longest)
            return {Fault::limit, limit_rule};
        std::copy(id.begin(), id.end(), out.bytes.begin());
        out.size = id.size();
        append(kind, out);
        append(slug, out);
        return {};
    }

    static bool is_within(View id, View scope) {
        return as_text(id).starts_with(as_text(scope)) &&
               (id.size() == scope.size() || id[scope.size()] == 0);
    }

    static size_t depth(View id) {
        return static_cast<size_t>(std::count(id.begin(), id.end(), 0)) / 2;
    }

    // One kind and slug, and the id that they follow.
    struct Step {
        View scope;
        std::string_view kind;
        std::string_view slug;
    };

    // Nothing for the root.
    static std::optional<Step> last_step(View id) {
        if (id.empty())
            return {};
        const std::string_view text = as_text(id);
        const size_t slug = text.rfind('\0');
        const size_t kind = text.rfind('\0', slug - 1);
        return Step{id.first(kind), slice(text, kind + 1, slug),
                    slice(text, slug + 1, text.size())};
    }

  private:
    static void append(std::string_view segment, Value &out) {
        out.bytes[out.size] = 0;
        std::copy(segment.begin(), segment.end(), &out.bytes[out.size + 1]);
        out.size += segment.size() + 1;
    }
};

} // namespace idgen
