--# Statements of PL/pgSQL that set the variable may_commit to whether COMMIT is allowed there.
            -- No function says whether COMMIT is allowed here, so we try it and compare error
            -- messages. Inside EXECUTE it is never allowed, which gives the message for "not in
            -- this context". The second COMMIT always fails too, being in an exception block. If
            -- its message is a different one, then only that block was in its way.
            DECLARE
                context_error pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    context_error := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) context_error
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
