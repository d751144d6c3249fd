// Moving a generator by hand: idgen_advance() and idgen_reset(). Both return a time after that of
// every id so far.
#include "generator/builtin.h"
#include "generator/defaults.h"
#include "generator/lease.h"
#include "pg/clock.h"
#include "pg/function.h"

extern "C" {
#include "catalog/pg_authid_d.h"
#include "catalog/pg_database.h"
#include "tcop/utility.h"
#include "utils/acl.h"
}

namespace idgen {
namespace {

// A generator that is open to be moved. Of the layouts that it is known to be used with, `end` is
// the latest end and `tick_ms` the longest tick.
struct Movable {
    Relation sequence;
    const Builtin *builtin;
    std::optional<UnixMs> end;
    int64 tick_ms = 1;
    std::optional<Layout> layout; // one whose ids begin with their time, if they have 64 bits

    const char *name() const { return RelationGetRelationName(sequence); }

    void add(const Layout &used) {
        add(snowflake_grid(used).timeline);
        if (used.order[0] == Field::time)
            layout = used;
    }

    void add(const Timeline &timeline) {
        end = std::max(end.value_or(INT64_MIN), timeline.end());
        tick_ms = std::max<int64>(tick_ms, timeline.tick_ms);
    }
};

void check_may_move(const Movable &generator) {
    const Oid owner =
        generator.builtin ? ROLE_PG_DATABASE_OWNER : generator.sequence->rd_rel->relowner;
    if (has_privs_of_role(GetUserId(), owner))
        return;
    if (!generator.builtin)
        aclcheck_error(ACLCHECK_NOT_OWNER, OBJECT_SEQUENCE, generator.name());
    const auto database = catalog_row<FormData_pg_database>(DATABASEOID, MyDatabaseId);
    ereport(ERROR, (errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
                    errmsg("must be owner of database %s to move generator \"%s\"",
                           NameStr(database.datname), generator.name()),
                    errdetail("The database's owner is \"%s\".",
                              GetUserNameFromId(database.datdba, false))));
}

// Finds the layouts that a user's sequence is used with. Raises an error if it seems to be used
// only with nextval(): storing a time in it would make its values jump to over 10^12.
void find_layouts(Movable &generator) {
    const Oid id = RelationGetRelid(generator.sequence);
    const LeaseView view = view_lease(generator.sequence);
    const bool holds_a_time = view.stored >= start_of_2020 && view.stored < last_generated_time;
    bool generates = view.layout || holds_a_time;
    bool counts = view.stored > 1 && view.stored != sequence_options(id).seqstart;
    // Shared memory remembers the layout of the last call even if that call failed, so a layout
    // that cannot hold the present time is ignored.
    if (view.layout && snowflake_grid(*view.layout).timeline.contains(read_clock()))
        generator.add(*view.layout);
    for (const SequenceCall &call : calls_in_defaults(id)) {
        (call.source == SequenceCall::Source::generator ? generates : counts) = true;
        if (call.layout)
            generator.add(*call.layout);
    }
    if (counts && !generates)
        ereport(ERROR,
                (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                 errmsg("sequence \"%s\" is not a generator", generator.name()),
                 errdetail("It is used with nextval(), and a generator's value is a time."),
                 errhint("To make it a generator, use it with snowflake_generate() first.")));
}

Movable open_generator(FunctionCallInfo caller, Oid id, const char *command) {
    PreventCommandIfReadOnly(command);
    Movable generator{open_sequence(id), builtin_of(caller, id)};
    check_may_move(generator);
    check_can_hold_lease(generator.sequence);
    if (generator.builtin == &builtin_tsid || generator.builtin == &builtin_snowflake)
        generator.add(generator.builtin->scheme.layout);
    else if (generator.builtin)
        generator.add(generator.builtin->scheme.grid.timeline);
    else
        find_layouts(generator);
    return generator;
}

// Calls move(ledger), which returns whether it changed the lease, and closes the generator. Returns
// the horizon. Like setval(), this is not undone by a rollback.
UnixMs move_and_close(const Movable &generator, auto move) {
    UnixMs horizon = 0;
    XLogFlush(update_lease(generator.sequence, [&](SharedGenerator &shared) {
        const bool moved = move(shared.ledger);
        horizon = shared.ledger.horizon();
        return moved;
    }));
    replicate_lease(generator.sequence);
    close_sequence(generator.sequence);
    return horizon;
}

// Raises an error if a column holds an id that would come again after a reset to `since`. Otherwise
// the columns' tables stay locked against writers. Wide ids have random bits, and never come again.
void refuse_repeats(FunctionCallInfo caller, const Movable &generator, UnixMs since) {
    constexpr int64 while_waiting_for_locks = 3'600'000;
    const UnixMs until = view_lease(generator.sequence).horizon;
    const Oid check = function_in(schema_of(caller), "idgen_before_reset",
                                  {REGCLASSOID, TIMESTAMPTZOID, TIMESTAMPTZOID});
    // The function is missing if the library is new but ALTER EXTENSION UPDATE has not yet run.
    if (until > since && generator.builtin != &builtin_wide && OidIsValid(check))
        OidFunctionCall3(check, ObjectIdGetDatum(RelationGetRelid(generator.sequence)),
                         TimestampTzGetDatum(to_timestamp(since)),
                         TimestampTzGetDatum(to_timestamp(until + while_waiting_for_locks)));

    // The check above finds only columns whose default names the generator. Ids also get into a
    // table through a user's function or a client's INSERT, so check every likely key column too.
    const Oid probe =
        function_in(schema_of(caller), "idgen_sql_refuse_any_repeats", {INT8OID, INT8OID});
    if (until > since && generator.layout && OidIsValid(probe)) {
        const auto [low, high] = ids_between(*generator.layout, since, until);
        OidFunctionCall2(probe, low, high);
    }
}

} // namespace

IDGEN_FUNCTION(advance) {
    constexpr Timeline allowed{0, 1, last_generated_time - 1000};
    const UnixMs past =
        allowed.start_of(checked_tick(allowed, PG_GETARG_TIMESTAMPTZ(1), "a generator"));
    const Movable generator = open_generator(fcinfo, PG_GETARG_OID(0), "idgen_advance()");
    if (generator.end && past >= *generator.end - generator.tick_ms)
        ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
                        errmsg("generator \"%s\" has no ids after \"%s\"", generator.name(),
                               time_text(to_timestamp(past))),
                        errdetail("Its layout has room only for times before \"%s\".",
                                  time_text(to_timestamp(*generator.end)))));
    // An objectid or a ksuid holds its time in whole seconds. For its time to be after `past`, the
    // generator must move on to the next second.
    const UnixMs floor = generator.builtin == &builtin_wide ? past / 1000 * 1000 + 1000 : past + 1;
    const auto raise = [floor](Ledger &ledger) { return ledger.raise_floor(floor); };
    PG_RETURN_TIMESTAMPTZ(to_timestamp(move_and_close(generator, raise)));
}

// Brings back a generator that has jumped far ahead. Ids issued before the jump may have been up to
// healthy_lead_ms() ahead of the clock, and going back to the clock itself could repeat them. So
// the generator goes back only to that lead, and the call sleeps until the clock has caught up.
IDGEN_FUNCTION(reset) {
    const Movable generator = open_generator(fcinfo, PG_GETARG_OID(0), "idgen_reset()");
    check_can_hold_lease(generator.sequence, read_clock());
    const char *name = pstrdup(generator.name());
    const int64 lead = healthy_lead_ms(generator.tick_ms);
    refuse_repeats(fcinfo, generator, read_clock() + lead);
    std::optional<UnixMs> reached;
    const UnixMs horizon = move_and_close(generator, [&](Ledger &ledger) {
        reached = ledger.lower_floor(read_clock() + lead);
        return reached.has_value();
    });
    if (reached) {
        ereport(WARNING,
                (errmsg("generator \"%s\" can now repeat its ids from \"%s\" to \"%s\"", name,
                        time_text(to_timestamp(horizon)), time_text(to_timestamp(*reached))),
                 errhint("No indexed key that this role can read, but for text and numeric, is "
                         "such an id. Remove any that you "
                         "keep elsewhere.")));
        sleep_ms(lead);
    }
    PG_RETURN_TIMESTAMPTZ(to_timestamp(horizon));
}

} // namespace idgen
