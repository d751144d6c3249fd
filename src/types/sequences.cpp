// Keys made from an ordinary sequence's next value.
#include "core/bytes.h"
#include "generator/node.h"
#include "pg/function.h"
#include "pg/random.h"
#include "pg/sequence.h"

extern "C" {
#include "commands/sequence.h"
#include "utils/lsyscache.h"
}

namespace idgen {

// 36 bits of nextval(), 8 of node and 20 random. The first bit is the bigint's sign, and stays 0.
IDGEN_FUNCTION(sequence_tsid) {
    constexpr auto values = static_cast<int64>(bits(35));
    const Oid sequence = PG_GETARG_OID(0);
    const uint64_t node = current_node(bits(8));
    if (get_rel_relkind(sequence) != RELKIND_SEQUENCE)
        open_sequence(sequence); // for its error
    const int64 value = nextval_internal(sequence, true);

    const FormData_pg_sequence options = sequence_options(sequence);
    if (options.seqincrement < 0 || (options.seqcycle && options.seqmax < values) ||
        get_rel_persistence(sequence) != RELPERSISTENCE_PERMANENT)
        ereport(ERROR,
                (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                 errmsg("sequence \"%s\" cannot make ascending keys", get_rel_name(sequence)),
                 errhint("Use a logged, ascending sequence that does not cycle.")));
    if (value < 0 || value >= values)
        ereport(ERROR, (errcode(ERRCODE_SEQUENCE_GENERATOR_LIMIT_EXCEEDED),
                        errmsg("value " INT64_FORMAT " of sequence \"%s\" does not fit in a key",
                               value, get_rel_name(sequence)),
                        errdetail("It must be between 0 and " INT64_FORMAT ".", values - 1)));
    return static_cast<uint64_t>(value) << 28 | node << 20 | random_word() % bits(20);
}

} // namespace idgen
