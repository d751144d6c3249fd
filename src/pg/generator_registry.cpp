#include "pg/generator_registry.h"

extern "C" {
#include "utils/acl.h"
#include "utils/inval.h"
}

namespace idgen {

// Unlike a bigint, a tsid is unsigned, and keeps ascending when its top bit is set.
constinit Generator tsid_generator{"idgen_tsid_seq",
                                   {tsid_layout, Grid::of(tsid_layout, UINT64_MAX)}};

namespace {

constexpr std::array own{&tsid_generator};

// ALTER, DROP, GRANT and REVOKE on a sequence all invalidate its relcache entry, as does rolling
// them back. InvalidOid stands for every relation.
void on_relation_change(Datum, Oid relation) {
    for (Generator *generator : own)
        if (!OidIsValid(relation) || generator->sequence() == relation)
            generator->invalidate();
}

} // namespace

std::span<Generator *const> own_generators() { return own; }

void watch_catalogs() {
    static bool watching = false;
    if (watching)
        return;
    CacheRegisterRelcacheCallback(on_relation_change, 0);
    watching = true;
}

void check_usage_right(Relation sequence) {
    const AclResult result =
        pg_class_aclcheck(RelationGetRelid(sequence), GetUserId(), ACL_USAGE | ACL_UPDATE);
    if (result != ACLCHECK_OK)
        aclcheck_error(result, OBJECT_SEQUENCE, RelationGetRelationName(sequence));
}

} // namespace idgen
