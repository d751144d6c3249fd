// For update scripts, which must evaluate users' expressions.
#include "pg/catalog.h"
#include "pg/function.h"

extern "C" {
#include "access/xact.h"
#include "executor/spi.h"
}

namespace idgen {

// For the arguments (table, statement): runs the statement as the table's owner, and returns its
// count of rows. A script runs as a superuser, whose rights the functions in a user's expression
// must not get. The server takes the same precautions in REINDEX.
IDGEN_FUNCTION(run_as_owner) {
    if (!superuser())
        ereport(ERROR, (errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
                        errmsg("only an update of idgen may call this function")));
    if (IsolationUsesXactSnapshot())
        ereport(ERROR,
                (errcode(ERRCODE_INVALID_TRANSACTION_STATE),
                 errmsg("the update of idgen must run at READ COMMITTED"),
                 errdetail("It would not see what other transactions have committed meanwhile."),
                 errhint("Run it after BEGIN ISOLATION LEVEL READ COMMITTED.")));
    const char *statement = TextDatumGetCString(PG_GETARG_DATUM(1));
    Oid user = InvalidOid;
    int context = 0;
    GetUserIdAndSecContext(&user, &context);
    SetUserIdAndSecContext(catalog_row<FormData_pg_class>(RELOID, PG_GETARG_OID(0)).relowner,
                           context | SECURITY_LOCAL_USERID_CHANGE | SECURITY_RESTRICTED_OPERATION |
                               SECURITY_NOFORCE_RLS);
    const int settings = NewGUCNestLevel();

    SPI_connect();
    if (SPI_execute(statement, false, 0) < 0)
        elog(ERROR, "could not run: %s", statement);
    const auto rows = static_cast<int64>(SPI_processed);
    SPI_finish();

    AtEOXact_GUC(false, settings);
    SetUserIdAndSecContext(user, context);
    PG_RETURN_INT64(rows);
}

} // namespace idgen
