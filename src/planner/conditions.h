// Rewrites the conditions of a query before the planner uses them: those of WHERE, ON and row
// security, and the predicates of indexes, which must come out the same to match.
#pragma once

namespace idgen {

// Called once, when the library is loaded.
void watch_conditions();

} // namespace idgen
