--# Statements of PL/pgSQL that set the variable may_commit to whether COMMIT is allowed there.
            -- The server tells only through its errors. Inside EXECUTE a commit is never allowed.
            -- If it is refused here in other words, then only the exception block is in its way.
            DECLARE
                never pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    never := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) never
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
