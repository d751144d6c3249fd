#include "planner/remembered.h"

extern "C" {
#include "utils/inval.h"
}

namespace idgen {

uint64_t definitions_version = 1;

void watch_definitions() {
    for (const SysCacheIdentifier cache : {TYPEOID, PROCOID, OPEROID, CLAOID, AMOPOPID})
        CacheRegisterSyscacheCallback(
            cache, [](Datum, auto, uint32) { definitions_version++; }, 0);
}

} // namespace idgen
