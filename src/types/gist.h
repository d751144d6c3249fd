// GiST support for any key format. An entry is a KeySpan in a bytea.
#pragma once

#include "core/key_span.h"
#include "types/datum.h"

extern "C" {
#include "access/gist.h"
#include "access/stratnum.h"
}

namespace idgen {

template <KeyFormat F> class Gist {
    static constexpr size_t size = [] {
        if constexpr (FixedFormat<F>)
            return F::size;
        else
            return size_t{0};
    }();
    using Span = KeySpan<size>;

  public:
    static Datum compress(FunctionCallInfo fcinfo) {
        const GISTENTRY &entry = entry_argument(fcinfo, 0);
        if (!entry.leafkey)
            return PG_GETARG_DATUM(0);
        return with_key(entry, KeyDatum<F>::with_bytes(entry.key, [](ByteView key) {
                            return datum({key, key});
                        }));
    }

    static Datum fetch(FunctionCallInfo fcinfo) {
        const GISTENTRY &entry = entry_argument(fcinfo, 0);
        if constexpr (size > 0)
            return with_key(entry, KeyDatum<F>::make(first_bytes<size>(span(entry.key).low)));
        else
            return with_key(entry, KeyDatum<F>::make(span(entry.key).low));
    }

    static Datum consistent(FunctionCallInfo fcinfo) {
        const GISTENTRY &entry = entry_argument(fcinfo, 0);
        const StrategyNumber strategy = PG_GETARG_UINT16(2);
        *pointer_of<bool>(PG_GETARG_DATUM(4)) = false; // no recheck
        PG_RETURN_BOOL(KeyDatum<F>::with_bytes(PG_GETARG_DATUM(1), [&](ByteView key) {
            return may_pass(span(entry.key), strategy, key, GIST_LEAF(&entry));
        }));
    }

    static Datum make_union(FunctionCallInfo fcinfo) {
        const auto *entries = pointer_of<GistEntryVector>(PG_GETARG_DATUM(0));
        Span all = span(entries->vector[0].key).cut();
        for (int i = 1; i < entries->n; i++)
            all = all.joined(span(entries->vector[i].key).cut());
        return datum(all);
    }

    static Datum penalty(FunctionCallInfo fcinfo) {
        *pointer_of<float>(PG_GETARG_DATUM(2)) =
            span(entry_argument(fcinfo, 0).key)
                .cut()
                .reach_of(span(entry_argument(fcinfo, 1).key).cut());
        return PG_GETARG_DATUM(2);
    }

    // Entries are numbered from 1.
    static Datum picksplit(FunctionCallInfo fcinfo) {
        const auto *entries = pointer_of<GistEntryVector>(PG_GETARG_DATUM(0));
        auto *split = pointer_of<GIST_SPLITVEC>(PG_GETARG_DATUM(1));
        const int count = entries->n - 1;
        auto *spans = allocate<Span>(count + 1);
        auto *order = allocate<OffsetNumber>(count);
        for (int i = 1; i <= count; i++) {
            spans[i] = span(entries->vector[i].key).cut();
            order[i - 1] = static_cast<OffsetNumber>(i);
        }
        std::sort(order, order + count, [spans](OffsetNumber a, OffsetNumber b) {
            return Span::compare(spans[a].low, spans[b].low) < 0;
        });

        // Fills one side of the split. The array has room for all entries, since the server may add
        // some to either side. The greatest entry goes first because gistchoose() computes the
        // penalty of the index's next column whenever an entry is better than all before it. For
        // ascending keys, ascending order would make that happen at every entry.
        const auto take = [&](int from, int to, OffsetNumber *&offsets, int &taken) {
            offsets = allocate<OffsetNumber>(count + 1);
            std::reverse_copy(order + from, order + to, offsets);
            taken = to - from;
            Span all = spans[order[from]];
            for (int i = from; i < to; i++)
                all = all.joined(spans[order[i]]);
            return datum(all);
        };
        // As in a btree, ascending keys leave their leaves nearly full.
        const bool ascends = overflows_leaf(entries->vector[count]) &&
                             Span::compare(spans[order[count - 2]].low, spans[count].low) < 0;
        const int left = ascends ? count * 9 / 10 : count / 2;
        split->spl_ldatum = take(0, left, split->spl_left, split->spl_nleft);
        split->spl_rdatum = take(left, count, split->spl_right, split->spl_nright);
        return PG_GETARG_DATUM(1);
    }

    static Datum same(FunctionCallInfo fcinfo) {
        const Span a = span(PG_GETARG_DATUM(0));
        const Span b = span(PG_GETARG_DATUM(1));
        *pointer_of<bool>(PG_GETARG_DATUM(2)) =
            Span::compare(a.low, b.low) == 0 && Span::compare(a.high, b.high) == 0;
        return PG_GETARG_DATUM(2);
    }

    // For building an index from sorted leaves, each of which is one key.
    static Datum sortsupport(FunctionCallInfo fcinfo) {
        pointer_of<SortSupportData>(PG_GETARG_DATUM(0))->comparator = [](Datum a, Datum b,
                                                                         SortSupport) {
            return with_detoasted(a, [b](ByteView left) {
                return with_detoasted(
                    b, [left](ByteView right) { return Span::compare(left, right); });
            });
        };
        PG_RETURN_VOID();
    }

  private:
    static const GISTENTRY &entry_argument(FunctionCallInfo fcinfo, int n) {
        return *pointer_of<GISTENTRY>(PG_GETARG_DATUM(n));
    }

    // Is this the one entry that an insert adds to a leaf? A build splits several pages at once.
    static bool overflows_leaf(const GISTENTRY &entry) {
        return GIST_LEAF(&entry) && entry.offset == PageGetMaxOffsetNumber(entry.page) + 1;
    }

    static Datum with_key(const GISTENTRY &entry, Datum key) {
        auto *result = allocate<GISTENTRY>();
        gistentryinit(*result, key, entry.rel, entry.page, entry.offset, false);
        return PointerGetDatum(result);
    }

    // The server calls these functions in a memory context that it soon resets.
    static Span span(Datum stored) {
        auto *value = pointer_of<varlena>(stored);
        return Span::read(bytes_of(VARATT_IS_COMPRESSED(value) ? pg_detoast_datum(value) : value));
    }

    static Datum datum(const Span &span) {
        varlena *stored = new_varlena(span.stored_size());
        span.write(reinterpret_cast<uint8_t *>(VARDATA(stored)));
        return PointerGetDatum(stored);
    }

    // On inner pages the ends of a span are truncated. An end that equals the truncated key may
    // stand for keys on either side of it, so there < and > must also accept equality.
    static bool may_pass(Span span, StrategyNumber strategy, ByteView key, bool is_leaf) {
        if (!is_leaf) {
            span = span.cut();
            key = Span::cut(key);
        }
        switch (strategy) {
        case RTLessStrategyNumber:
        case RTLessEqualStrategyNumber:
            return Span::compare(span.low, key) <
                   int{!is_leaf || strategy == RTLessEqualStrategyNumber};
        case RTGreaterStrategyNumber:
        case RTGreaterEqualStrategyNumber:
            return Span::compare(key, span.high) <
                   int{!is_leaf || strategy == RTGreaterEqualStrategyNumber};
        case RTEqualStrategyNumber:
            return Span::compare(span.low, key) <= 0 && Span::compare(key, span.high) <= 0;
        default:
            return !is_leaf || Span::compare(span.low, key) != 0;
        }
    }
};

} // namespace idgen
