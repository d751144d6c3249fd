// Uses up the server's spare shared memory to the last byte, as a full table of locks sometimes
// does. That happens as LOAD opens the library, before it finds that this is no module.
#include <cstddef>

extern "C" void *ShmemAllocNoError(size_t size); // NOLINT(readability-identifier-naming)

[[gnu::constructor]] static void take_spare_memory() {
    while (ShmemAllocNoError(1)) {
    }
}
