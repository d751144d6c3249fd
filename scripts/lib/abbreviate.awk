# Shortens idgen-portable.sql to the size that dbdev takes. In its body, each of some phrases becomes
# a backquote and a letter, and each frequent word a backquote, a digit and a letter. The script spells
# them out again before it takes its checksum.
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

function letter(n) { return substr(letters, n % 52 + 1, 1) }

# Counts the words of a line, and gives it with the code of each word that has one.
function shorten(line,    done, word) {
    while (match(line, /`.|[A-Za-z_]+[ (.]?/)) {
        word = substr(line, RSTART, RLENGTH)
        if (!uses[word]++)
            words[++word_count] = word
        done = done substr(line, 1, RSTART - 1) (word in codes ? codes[word] : word)
        line = substr(line, RSTART + RLENGTH)
    }
    return done line
}

# Gives the codes to the words that save most, and returns those as a list.
function choose(    n, i, best, most, saved, list) {
    for (n = 0; n < 520; n++) {
        most = 0
        for (i = 1; i <= word_count; i++) {
            saved = uses[words[i]] * (length(words[i]) - 3) - length(words[i]) - 1
            if (saved > most && !(words[i] in codes)) {
                most = saved
                best = words[i]
            }
        }
        if (most == 0)
            break
        codes[best] = "`" int(n / 52) letter(n)
        list = list "|" substr(codes[best], 2) best
    }
    return list
}

$0 == "$script$;" {
    list = choose()
    for (i = 1; i <= line_count; i++)
        print shorten(lines[i])
    print
    printf "FOREACH detail IN ARRAY string_to_array('%s', '|') LOOP\n", substr(list, 2)
    print "script := replace(script, '`' || left(detail, 2), substr(detail, 3));\nEND LOOP;"
    for (i = count; i >= 1; i--)
        printf "script := replace(script, '`%s', '%s');\n", letter(i - 1), phrases[i]
    in_body = 0
    next
}

in_body {
    for (i = 1; i <= count; i++)
        while ((at = index($0, phrases[i])) > 0)
            $0 = substr($0, 1, at - 1) "`" letter(i - 1) substr($0, at + length(phrases[i]))
    shorten(lines[++line_count] = $0)
    next
}

$0 == "script := $script$" { in_body = 1 }
{ print }
