// This backend's generators, and keeping them in step with the catalogs.
#pragma once

#include "generator/generator.h"

namespace idgen {

// The extension's own, each with a sequence in the install script.
extern constinit Generator tsid_generator;
extern constinit Generator snowflake_generator;
extern constinit Generator wide_generator;
extern constinit Generator shortid_generator;

std::span<Generator *const> own_generators();

// The extension's own generator that has this sequence, or null.
const Generator *own_generator(FunctionCallInfo caller, Oid sequence);

// From now on, invalidates a generator when its sequence or a role's rights change.
void watch_catalogs();

} // namespace idgen
