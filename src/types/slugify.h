// Makes a slug from a title.
#pragma once

#include "pg/server.h"

namespace idgen {

// Unless it `allows_look_alike`, the slug has nothing invisible and is normalized, so that
// scoped_id_child() takes it.
Datum slugify(std::string_view title, bool allows_look_alike);

} // namespace idgen
