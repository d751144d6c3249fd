// Preloaded into the soak's servers, whose timers then never fire. The server's handler for them
// reads the clock, and libfaketime allocates to answer: inside a malloc, that breaks the heap.
extern "C" int setitimer() { return 0; }
