// Issuing bigint ids in any layout, one at a time or in ranges.
#include "core/format/layout_presets.h"
#include "generator/node.h"
#include "generator/registry.h"
#include "pg/errors.h"
#include "pg/function.h"
#include "pg/layout_datum.h"
#include "pg/random.h"

#include <new>

extern "C" {
#include "funcapi.h"
}

namespace idgen {
namespace {

constexpr Composer twitter_composer{twitter_layout};

// What the arguments (generator, layout [, node]) name, from the n-th on.
struct Source {
    Generator &generator;
    const Composer &composer;
    uint64_t node;
};

[[gnu::always_inline]] inline Source source_arguments(FunctionCallInfo fcinfo, int n) {
    const Layout &layout = layout_argument(fcinfo, n + 1);
    const bool given = PG_NARGS() > n + 2;
    const uint64_t node =
        given ? check_below("node", PG_GETARG_INT64(n + 2), layout.size(Field::node))
              : current_node(layout);
    UserGenerator &user = user_generator(PG_GETARG_OID(n), layout);
    user.generator.note_node(given ? static_cast<int32_t>(node) : -1);
    return {user.generator, user.composer, node};
}

[[gnu::always_inline]] inline Source default_source() {
    return {snowflake_generator, twitter_composer, current_node(twitter_layout.size(Field::node))};
}

[[gnu::always_inline]] inline Datum generate(FunctionCallInfo fcinfo, const Source &source) {
    const auto [tick, counter] = source.generator.next(fcinfo);
    return source.composer.id(tick, source.node, counter, random_word);
}

// Positions that are claimed and not yet returned. Nothing refers to the generator's handle,
// which other calls may replace between two rows.
struct Reservation {
    Grid grid;
    Composer composer;
    uint64_t node;
    std::span<Claim> runs;
};

Reservation reserve(FunctionCallInfo fcinfo) {
    const Source source = PG_NARGS() == 1 ? default_source() : source_arguments(fcinfo, 1);
    const Grid &grid = source.generator.scheme().grid;
    const uint64_t count = check_below("number of ids", PG_GETARG_INT64(0), grid.claim_limit() + 1);
    return {grid, source.composer, source.node, source.generator.reserve(fcinfo, count)};
}

} // namespace

IDGEN_FUNCTION(snowflake_generate_default) { return generate(fcinfo, default_source()); }

IDGEN_FUNCTION(snowflake_generate) { return generate(fcinfo, source_arguments(fcinfo, 0)); }

IDGEN_FUNCTION(snowflake_settled) {
    const Source source = PG_NARGS() == 0 ? default_source() : source_arguments(fcinfo, 0);
    const auto [tick, counter] = source.generator.settled(fcinfo);
    return source.composer.id(tick, source.node, counter, no_random_word);
}

IDGEN_FUNCTION(snowflake_reserve) {
    if (SRF_IS_FIRSTCALL()) {
        FuncCallContext *first = SRF_FIRSTCALL_INIT();
        MemoryContext previous = MemoryContextSwitchTo(first->multi_call_memory_ctx);
        first->user_fctx = new (allocate<Reservation>()) Reservation(reserve(fcinfo));
        MemoryContextSwitchTo(previous);
    }
    FuncCallContext *series = SRF_PERCALL_SETUP();
    auto &[grid, composer, node, runs] = *static_cast<Reservation *>(series->user_fctx);
    if (runs.empty())
        SRF_RETURN_DONE(series);

    uint64_t &next = runs.front().first;
    const uint64_t first =
        composer.id(next / grid.per_tick, node, next % grid.per_tick, random_word);
    const uint64_t length = composer.run_length(grid, next, runs.front().end);
    next += length;
    if (next == runs.front().end)
        runs = runs.subspan(1);
    const Datum range = compat::bigint_range(first, first + length - 1);
    SRF_RETURN_NEXT(series, range);
}

} // namespace idgen
