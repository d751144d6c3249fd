--# A key type of fixed size, whose values can be stepped through by a skip scan.
@include template/key.sql

@include template/internal.sql VERB=skipsupport ARGS=internal RESULT=void ROLE="skip scan support"
DO $$
BEGIN
    IF pg_catalog.current_setting('server_version_num'::text)::integer >= 180000 THEN
        ALTER OPERATOR FAMILY {{KEY}}_ops USING btree
            ADD FUNCTION 6 ({{KEY}}, {{KEY}}) {{KEY}}_skipsupport(internal);
    END IF;
END
$$;
