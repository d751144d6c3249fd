-- Migration plans: statements that give a new object what the old one had.

-- `object` is as GRANT names it. With a column's name, only that column's rights are meant.
CREATE FUNCTION {{PLAN}}grants(object text, acl aclitem[], col name) RETURNS text[] STABLE RETURN ARRAY(
    SELECT format('GRANT %s ON %s TO %s%s',
        string_agg(privilege_type || coalesce(' (' || quote_ident(col) || ')', ''), ', '),
                  object, {{PLAN}}role(grantee), CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
    FROM aclexplode(acl) WITH ORDINALITY GROUP BY grantee, is_grantable ORDER BY min(ordinality));

-- Its owner and its rights, whatever the default privileges for objects of `type`.
CREATE FUNCTION {{PLAN}}rights(kind text, name text, type "char", owner oid, acl aclitem[]) RETURNS text[] STABLE
BEGIN ATOMIC
    SELECT format('ALTER %s %s OWNER TO %s', upper(kind), name, owner::regrole)
           || CASE WHEN acl IS NOT NULL OR EXISTS (SELECT FROM pg_default_acl WHERE defaclobjtype = type) THEN
               format('REVOKE ALL ON %s FROM %s', object, (
                   SELECT string_agg({{PLAN}}role(role), ', ' ORDER BY role)
                   FROM (SELECT grantee FROM pg_default_acl, aclexplode(defaclacl) WHERE defaclobjtype = type
                         UNION VALUES (0::oid), (owner)) AS roles (role)))
               || {{PLAN}}grants(object, coalesce(acl, acldefault(type, owner)), NULL::name) END
    FROM concat(CASE type WHEN 'f' THEN 'ROUTINE ' END, name) object;
END;

CREATE FUNCTION {{PLAN}}comment(class oid, id oid, sub integer) RETURNS text STABLE
RETURN (SELECT format('COMMENT ON %s %s IS %L', CASE WHEN sub > 0 THEN 'COLUMN'
    ELSE upper(regexp_replace(type, '^table | object$', '')) END,
                      identity, description)
        FROM pg_description, pg_identify_object(class, id, sub) WHERE (objoid, classoid, objsubid) = (id, class, sub));

-- All that a column has, but its type, default and NOT NULL. Some of the elements are NULL.
CREATE FUNCTION {{PLAN}}column_attributes(rel oid, num smallint) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT ARRAY[
        CASE WHEN attstattarget >= 0 THEN prefix || 'STATISTICS ' || attstattarget::text END,
        -- pg_attver is the server's own count of a column's versions, which nobody may set.
        (SELECT prefix || '(' || string_agg(option, ', ') || ')' FROM unnest(attoptions) option
         WHERE NOT starts_with(option, 'pg_attver=')),
        CASE WHEN attstorage <> typstorage THEN prefix || 'STORAGE '
             || CASE attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN'
                 ELSE 'EXTENDED' END END,
        prefix || 'COMPRESSION ' || CASE attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END,
        {{PLAN}}comment('pg_class'::regclass::oid, rel, num::integer)
    ] || {{PLAN}}grants(rel::regclass::text, attacl, attname)
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid,
        format('ALTER TABLE ONLY %s ALTER %I SET ', rel::regclass, attname) prefix
    WHERE (attrelid, attnum) = (rel, num);
END;

-- For a trigger or a rule. NULL if it fires as a new one does.
CREATE FUNCTION {{PLAN}}firing(rel oid, kind text, name name, state "char") RETURNS text STABLE
RETURN format('ALTER TABLE ONLY %s ', rel::regclass)
       || CASE state WHEN 'D' THEN 'DISABLE' WHEN 'A' THEN 'ENABLE ALWAYS' WHEN 'R' THEN 'ENABLE REPLICA' END
       || format(' %s %I', kind, name);

