// For update scripts, which must evaluate users' expressions.
#include "pg/catalog.h"
#include "pg/function.h"

extern "C" {
#include "access/xact.h"
#include "commands/extension.h"
#include "executor/spi.h"
}

namespace idgen {
namespace {

// Runs a statement as a role, and returns its count of rows. A script runs as a superuser, whose
// rights the functions in a user's expression must not get. The server takes the same precautions
// in REINDEX.
int64 run_as(Oid role, Datum statement) {
    if (!superuser())
        ereport(ERROR, (errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
                        errmsg("only an update of idgen may call this function")));
    if (IsolationUsesXactSnapshot())
        ereport(ERROR,
                (errcode(ERRCODE_INVALID_TRANSACTION_STATE),
                 errmsg("the update of idgen must run at READ COMMITTED"),
                 errdetail("It would not see what other transactions have committed meanwhile."),
                 errhint("Run it after BEGIN ISOLATION LEVEL READ COMMITTED.")));
    Oid user = InvalidOid;
    int context = 0;
    GetUserIdAndSecContext(&user, &context);
    SetUserIdAndSecContext(role, context | SECURITY_LOCAL_USERID_CHANGE |
                                     SECURITY_RESTRICTED_OPERATION | SECURITY_NOFORCE_RLS);
    const int settings = NewGUCNestLevel();
    // What it creates is the user's, and no member of the extension. An error ends the script.
    const bool was_creating = std::exchange(creating_extension, false);

    SPI_connect();
    if (SPI_execute(TextDatumGetCString(statement), false, 0) < 0)
        elog(ERROR, "could not run: %s", TextDatumGetCString(statement));
    const auto rows = static_cast<int64>(SPI_processed);
    SPI_finish();

    creating_extension = was_creating;
    AtEOXact_GUC(false, settings);
    SetUserIdAndSecContext(user, context);
    return rows;
}

} // namespace

// For the arguments (role, statement).
IDGEN_FUNCTION(run_as) { PG_RETURN_INT64(run_as(PG_GETARG_OID(0), PG_GETARG_DATUM(1))); }

// For the arguments (table, statement), in the update to 2.0.0.
IDGEN_FUNCTION(run_as_owner) {
    const Oid owner = catalog_row<FormData_pg_class>(RELOID, PG_GETARG_OID(0)).relowner;
    PG_RETURN_INT64(run_as(owner, PG_GETARG_DATUM(1)));
}

} // namespace idgen
