// This backend's generators, and keeping them in step with the catalogs.
#pragma once

#include "pg/generator.h"

namespace idgen {

// The extension's own, each with a sequence in the install script.
extern constinit Generator tsid_generator;

std::span<Generator *const> own_generators();

// From now on, invalidates a generator when its sequence changes.
void watch_catalogs();

// Raises an error unless the current role could call nextval() on the sequence.
void check_usage_right(Relation sequence);

} // namespace idgen
