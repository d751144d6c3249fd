// The formats of key_types.inc.
#pragma once

#include "core/format/base58.h"
#include "core/format/ksuid.h"
#include "core/format/objectid.h"
#include "core/format/pushid.h"
#include "core/format/scoped_id.h"
#include "core/format/shortuuid.h"
#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "core/format/ulid.h"

#include <tuple>

namespace idgen {

template <template <class...> class List, class... F> List<F...> as_list(std::tuple<F...>);

// A counted tsid is not written in the format's digits, and has tests of its own.
template <class F> using InDigits = std::conditional_t<std::is_same_v<F, Tsid>, PaddedTsid, F>;

template <class F>
using IfFixed = std::conditional_t<FixedFormat<F>, std::tuple<InDigits<F>>, std::tuple<>>;

#define KEY_TYPE(F, ...) IfFixed<F>{},
inline constexpr auto fixed_formats = std::tuple_cat(
#include "key_types.inc"
    std::tuple<>{});
#undef KEY_TYPE

// List<F...> of those whose size is fixed.
template <template <class...> class List>
using FixedFormats = decltype(as_list<List>(fixed_formats));

// Calls use(F{}) for each of them.
void for_each_fixed_format(auto use) {
    std::apply([&use](auto... formats) { (use(formats), ...); }, fixed_formats);
}

} // namespace idgen
