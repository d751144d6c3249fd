// Reading a table that is partitioned by the time in its key. This goes by the server's caches,
// which are up to date at any isolation level.
#include "core/format/tsid.h"
#include "core/format/typeid.h"
#include "pg/catalog.h"
#include "pg/clock.h"
#include "pg/function.h"
#include "pg/row.h"
#include "pg/vector.h"
#include "planner/nodes.h"
#include "planner/typeid_domain.h"
#include "tools/index_probe.h"

extern "C" {
#include "access/relation.h"
#include "catalog/pg_inherits.h"
#include "catalog/pg_type.h"
#include "partitioning/partbounds.h"
#include "partitioning/partdesc.h"
#include "utils/partcache.h"
#include "utils/timestamp.h"
}

namespace idgen {
namespace {

// The table in the first argument, which stays locked.
struct Parent {
    Relation table;
    Oid declared; // the key's type, which may be a domain
    Oid type;
    AttrNumber column; // 0 if the key is an expression
    Oid timestamp;     // the function that gives a key's time
    const PartitionDescData *all;

    explicit Parent(FunctionCallInfo fcinfo)
        : table(try_relation_open(PG_GETARG_OID(0), AccessShareLock)) {
        if (!table)
            ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
                            errmsg("relation with OID %u does not exist", PG_GETARG_OID(0))));
        const PartitionKeyData *key = RelationGetPartitionKey(table);
        if (!key || key->strategy != PARTITION_STRATEGY_RANGE || key->partnatts != 1)
            ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
                            errmsg("\"%s\" is not partitioned by a range of one key",
                                   RelationGetRelationName(table))));
        declared = key->parttypid[0];
        type = getBaseType(declared);

        column = key->partattrs[0];
        timestamp = timestamp_function(fcinfo->flinfo->fn_oid, type);
        if (!OidIsValid(timestamp))
            ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
                            errmsg("\"%s\" is partitioned by type %s, which has no time",
                                   RelationGetRelationName(table), format_type_be(declared)),
                            errhint("For a plain bigint or uuid, write the bounds with tsid_min(), "
                                    "snowflake_min() or idgen_uuid_v7_min(), or use pg_partman.")));
        all = RelationGetPartitionDesc(table, true);
    }

    // The partitions' bounds are in order, and one that two of them share counts once.
    int bounds() const { return all->boundinfo ? all->boundinfo->ndatums : 0; }
    bool is_key(int i) const { return all->boundinfo->kind[i][0] == PARTITION_RANGE_DATUM_VALUE; }
    Datum key_at(int i) const { return all->boundinfo->datums[i][0]; }

    bool is_tsid() const { return strcmp(type_name(type), Tsid::name) == 0; }
    bool is_counted(int i) const { return is_tsid() && is_key(i) && key_at(i) < counted_ids; }

    // Where the bound is among the times, which a counted id also has by its bits.
    Cell time_at(int i) const {
        if (is_counted(i))
            return TimestampTzGetDatum(
                to_timestamp(Tsid::timeline.start_of(tsid_layout.get(key_at(i), Field::time))));
        if (!is_key(i))
            return TimestampTzGetDatum(all->boundinfo->kind[i][0] == PARTITION_RANGE_DATUM_MINVALUE
                                           ? DT_NOBEGIN
                                           : DT_NOEND);
        const auto *time = as<Const>(
            make_call(timestamp, TIMESTAMPTZOID, make_list({make_constant(type, key_at(i))})));
        return time->constisnull ? Cell{} : time->constvalue;
    }
};

struct Partition {
    Oid table;
    Cell since;
    Cell until;
};

// In doubt, it may.
bool may_hold_counted_ids(const Parent &parent, Oid partition) {
    if (parent.column == 0)
        return true;
    const char *name = get_attname(RelationGetRelid(parent.table), parent.column, false);
    const List *tables = find_all_inheritors(partition, NoLock, nullptr);
    for (int i = 0; i < list_length(tables); i++) {
        const Oid table = list_nth_oid(tables, i);
        if (get_rel_relkind(table) == RELKIND_PARTITIONED_TABLE)
            continue;
        const Probe least = probe_column(table, get_attnum(table, name), ForwardScanDirection);
        if (!least.is_known || least.value.value_or(counted_ids) < counted_ids)
            return true;
    }
    return false;
}

// The partition that ends at bound i, with the times of its rows. A job that drops what ends before
// some time must not take counted ids with it, so a partition that has any has no end.
Partition with_times_of_rows(const Parent &parent, int i, Partition partition) {
    if (parent.is_counted(i - 1))
        partition.since.reset();
    const bool begins_low = parent.is_counted(i - 1) || (parent.is_tsid() && !parent.is_key(i - 1));
    if (parent.is_counted(i) || (begins_low && may_hold_counted_ids(parent, partition.table)))
        partition.since = partition.until = {};
    return partition;
}

std::span<const Partition> list_partitions(FunctionCallInfo fcinfo, bool by_bounds_alone) {
    const Parent parent(fcinfo);
    const PartitionBoundInfoData *bounds = parent.all->boundinfo;

    // Each bound comes with the partition that ends at it.
    Vector<Partition> found;
    for (int i = 1; i < parent.bounds(); i++)
        if (bounds->indexes[i] >= 0) {
            const Partition partition{parent.all->oids[bounds->indexes[i]], parent.time_at(i - 1),
                                      parent.time_at(i)};
            found.add(by_bounds_alone ? partition : with_times_of_rows(parent, i, partition));
        }
    if (bounds && partition_bound_has_default(bounds))
        found.add({parent.all->oids[bounds->default_index]});
    relation_close(parent.table, NoLock);
    return found.items();
}

// The arguments of <type>_min() that come before the time.
const char *leading_arguments(const Parent &parent) {
    if (strcmp(type_name(parent.type), Typeid::name) != 0)
        return "";
    const auto *prefix = as<Const>(fixed_prefix(parent.declared));
    if (!prefix)
        ereport(ERROR,
                (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                 errmsg("the prefix of the key of \"%s\" is not known",
                        RelationGetRelationName(parent.table)),
                 errhint("Make the column a domain with CHECK (typeid_prefix(VALUE) = '...').")));
    return psprintf("%s::text, ", quote_literal_cstr(TextDatumGetCString(prefix->constvalue)));
}

const char *literal(Oid type, Datum value) {
    Oid output = InvalidOid;
    bool is_varlena = false;
    getTypeOutputInfo(type, &output, &is_varlena);
    return quote_literal_cstr(OidOutputFunctionCall(output, value));
}

template <bool ByBoundsAlone> Datum partition_rows(FunctionCallInfo fcinfo) {
    return return_each(
        fcinfo, [fcinfo] { return list_partitions(fcinfo, ByBoundsAlone); },
        [fcinfo](const Partition &each) {
            return row_datum(fcinfo, {each.table, each.since, each.until});
        });
}

} // namespace

IDGEN_EXPORT(partitions_v2, partition_rows<false>)

// For idgen_partition_spans(), by which new partitions are fitted between the others.
IDGEN_EXPORT(partitions, partition_rows<true>)

// For the arguments (table, time, whether it is the upper bound): the SQL for the least key of that
// time. But a neighbour may end at any key of it, and then the new partition must meet that one.
IDGEN_FUNCTION(partition_bound) {
    const Parent parent(fcinfo);
    const Datum time = PG_GETARG_DATUM(1);
    if (parent.is_tsid())
        checked_tick(Tsid::timeline, PG_GETARG_TIMESTAMPTZ(1), Tsid::name);
    const char *sql = psprintf(
        "%s.%s_min(%s%s::timestamptz)", quote_identifier(get_namespace_name(schema_of(fcinfo))),
        type_name(parent.type), leading_arguments(parent), literal(TIMESTAMPTZOID, time));
    for (int i = 0; i < parent.bounds(); i++)
        if (parent.is_key(i) && parent.time_at(i) == time) {
            sql = literal(parent.type, parent.key_at(i));
            if (PG_GETARG_BOOL(2))
                break;
        }
    relation_close(parent.table, NoLock);
    return text_datum(sql);
}

} // namespace idgen
