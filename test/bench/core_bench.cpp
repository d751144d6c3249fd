// The core's hot paths, without a server.
#include "core/cipher/speck.h"
#include "core/format/base58.h"
#include "core/format/ksuid.h"
#include "core/format/objectid.h"
#include "core/format/pushid.h"
#include "core/format/shortuuid.h"
#include "core/format/tsid.h"
#include "core/format/ulid.h"
#include "core/gen/ledger.h"

#include <benchmark/benchmark.h>
#include <random>

namespace idgen {
namespace {

// Many different keys, so that no branch or table entry is always the same.
template <class F> struct Samples {
    std::array<typename F::Value, 1024> keys;
    std::array<std::array<char, F::width>, 1024> texts;

    Samples() {
        std::mt19937 random{1};
        for (size_t i = 0; i < keys.size(); i++) {
            std::generate(keys[i].begin(), keys[i].end(), std::ref(random));
            F::print(keys[i], texts[i].data());
        }
    }
};

template <class F, Instructions Set> using Codec = Radix<F::size, F::width, F::alphabet.base, Set>;

template <class F, Instructions Set> void print(benchmark::State &state) {
    Samples<F> samples;
    for (size_t i = 0; state.KeepRunning(); i = (i + 1) % samples.keys.size()) {
        Codec<F, Set>::print(samples.keys[i], F::alphabet, samples.texts[i].data());
        benchmark::DoNotOptimize(samples.texts[i]);
    }
}

template <class F, Instructions Set> void parse(benchmark::State &state) {
    Samples<F> samples;
    for (size_t i = 0; state.KeepRunning(); i = (i + 1) % samples.keys.size()) {
        benchmark::DoNotOptimize(
            Codec<F, Set>::parse(samples.texts[i].data(), F::alphabet, "", samples.keys[i]).kind);
        benchmark::ClobberMemory();
    }
}

void advance(benchmark::State &state) {
    Ledger ledger;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(ledger.advance(0, ledger.position(), ledger.position() + 1));
}

void mask(benchmark::State &state) {
    const Speck64 cipher(to_bytes<16>(1));
    for (uint64_t id = 0; state.KeepRunning(); id++)
        benchmark::DoNotOptimize(cipher.encrypt(id));
}

#define CODEC_CASES(F)                                                                             \
    BENCHMARK(print<F, Instructions::fastest>)->Name("print " #F);                                 \
    BENCHMARK(print<F, Instructions::portable>)->Name("print " #F ", portable");                   \
    BENCHMARK(parse<F, Instructions::fastest>)->Name("parse " #F);                                 \
    BENCHMARK(parse<F, Instructions::portable>)->Name("parse " #F ", portable")

CODEC_CASES(Tsid);
CODEC_CASES(Base58);
CODEC_CASES(Shortuuid);
CODEC_CASES(Ulid);
CODEC_CASES(Objectid);
CODEC_CASES(Pushid);
CODEC_CASES(Ksuid);
BENCHMARK(advance);
BENCHMARK(mask);

} // namespace
} // namespace idgen

BENCHMARK_MAIN();
