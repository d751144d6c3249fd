#include "pg/array.h"

#include "pg/errors.h"

extern "C" {
#include "utils/array.h"
}

namespace idgen {

std::span<const Datum> list_argument(FunctionCallInfo fcinfo, int n, const char *what,
                                     size_t most) {
    ArrayType *array = PG_GETARG_ARRAYTYPE_P(n);
    if (ARR_NDIM(array) > 1 || array_contains_nulls(array))
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("the %s must be a one-dimensional array with no null", what)));
    int count = ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array));
    if (static_cast<size_t>(count) > most)
        ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
                        errmsg("%d elements are too many for the %s", count, what),
                        errdetail("The limit is %zu.", most)));
    Datum *elements = nullptr;
    if (ARR_ELEMTYPE(array) == INT8OID)
        deconstruct_array(array, INT8OID, sizeof(int64), true, TYPALIGN_DOUBLE, &elements, nullptr,
                          &count);
    else
        deconstruct_array(array, TEXTOID, -1, false, TYPALIGN_INT, &elements, nullptr, &count);
    return {elements, static_cast<size_t>(count)};
}

std::span<const uint64_t> numbers_argument(FunctionCallInfo fcinfo, int n, size_t most) {
    const std::span<const Datum> elements = list_argument(fcinfo, n, "numbers", most);
    auto *numbers = allocate<uint64_t>(elements.size());
    std::transform(elements.begin(), elements.end(), numbers, [](Datum number) {
        return check_below("number", DatumGetInt64(number), bits(63));
    });
    return {numbers, elements.size()};
}

Datum numbers_datum(std::span<const uint64_t> numbers) {
    auto *elements = allocate<Datum>(numbers.size());
    std::copy(numbers.begin(), numbers.end(), elements);
    return PointerGetDatum(construct_array(elements, static_cast<int>(numbers.size()), INT8OID,
                                           sizeof(int64), true, TYPALIGN_DOUBLE));
}

} // namespace idgen
