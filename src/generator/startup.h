// What generators need when the library is loaded.
#pragma once

namespace idgen {

void prepare_generators();

} // namespace idgen
