# Shortens idgen-portable.sql to the size that dbdev takes. In its body, each of some phrases becomes
# a backquote and a letter. The script spells them out again before it takes its checksum.
BEGIN {
    count = split("CREATE @added@ FUNCTION @schema@.idgen_sql_|CREATE @kept@ FUNCTION @schema@.|" \
        "CREATE @added@ PROCEDURE @schema@.idgen_sql_|CALL @schema@.idgen_sql_|" \
        "@schema@.idgen_sql_|@schema@.|@percent@| SET search_path = pg_catalog, pg_temp AS $$|" \
        "LANGUAGE plpgsql|LANGUAGE sql|IMMUTABLE PARALLEL SAFE|RETURNS |RETURN |SELECT |" \
        "WHERE |FROM pg_|FROM |CASE WHEN | THEN|END $$;|END IF;|DECLARE|::regclass|format(|" \
        "migration|relation|request|recipe|address|statement|progress|integer|bigint|unnest(|" \
        "coalesce(|pg_catalog.|column|source|object|EXISTS (|STABLE|moved|ARRAY|timestamp", \
        phrases, "|")
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
}

$0 == "$script$;" {
    in_body = 0
    print
    for (i = count; i >= 1; i--)
        printf "script := replace(script, '`%s', '%s');\n", substr(letters, i, 1), phrases[i]
    next
}

in_body {
    for (i = 1; i <= count; i++)
        while ((at = index($0, phrases[i])) > 0)
            $0 = substr($0, 1, at - 1) "`" substr(letters, i, 1) substr($0, at + length(phrases[i]))
}

$0 == "script := $script$" { in_body = 1 }
{ print }
