# Lists the portable edition's functions and types by name, so that its scripts never take a user's
# object for one of them. Usage: awk -v released=FILE [-v list=1] -f members.awk SCRIPT
#
# FILE has those of the last release. With `list`, this prints those of SCRIPT in the same form.
# Otherwise it prints SCRIPT with these changes:
#
# - A CREATE at the start of a line is followed by @kept@ if the last release had that function or
#   view, and else by @added@. Each becomes OR REPLACE only if the installed version has the object.
#   So a user's object that has the name of a new one stops the script, and is not overwritten.
# - The functions named idgen_sql_update_* last only until the end of the script, and are left out.
# - A type cannot be replaced, and so is created only if the installed version lacks it.
# - The lines @functions@ and @types@ become the lists of those created above them, and @retired@
#   the list of functions that only the last release had. In the lists, "~" stands for the schema.

# The types of the arguments that identify a function. Each type must be one word.
function identity(arguments,    count, each, words, n, i, types) {
    gsub(/'[^']*'|[(][^()]*[)]/, "", arguments)
    count = split(arguments, each, ",")
    for (i = 1; i <= count; i++) {
        sub(/ DEFAULT .*/, "", each[i])
        n = split(each[i], words, " ")
        if (n > 0 && words[1] != "OUT")
            types = types (types == "" ? "" : ",") words[n]
    }
    return types
}

# The position of the parenthesis that closes the first one, or 0.
function closing(text,    depth, i, character) {
    for (i = index(text, "("); i > 0 && i <= length(text); i++) {
        character = substr(text, i, 1)
        depth += (character == "(") - (character == ")")
        if (depth == 0)
            return i
    }
    return 0
}

# Notes an object, and returns whether the last release had it.
function add(kind, name) {
    gsub(/@schema@[.]/, "~", name)
    created[kind] = created[kind] name "\n"
    if (list)
        print kind, name
    seen[kind " " name] = 1
    return (kind " " name) in had
}

function emit(text) {
    if (!list)
        print text
}

function read_more(text,    line) {
    if ((getline line) <= 0) {
        print "members.awk: cannot find the end of " text > "/dev/stderr"
        exit 1
    }
    return text "\n" line
}

BEGIN {
    while ((status = (getline line < released)) > 0)
        had[order[++count] = line] = 1
    if (status < 0) {
        print "members.awk: cannot read " released > "/dev/stderr"
        exit 1
    }
}

/^CREATE (FUNCTION|PROCEDURE) / {
    for (text = $0; !closing(text);)
        text = read_more(text)
    opening = index(text, "(")
    arguments = substr(text, opening + 1, closing(text) - opening - 1)
    gsub(/\n/, " ", arguments)
    name = substr($3, 1, index($3, "(")) identity(arguments) ")"
    if (name ~ /idgen_sql_update_/)
        emit(text)
    else
        emit("CREATE " (add("function", name) ? "@kept@" : "@added@") substr(text, 7))
    next
}

/^CREATE VIEW / {
    emit("CREATE " (add("view", $3) ? "@kept@" : "@added@") substr($0, 7))
    next
}

/^CREATE (TYPE|DOMAIN) / {
    for (text = $0; text !~ /;$/;)
        text = read_more(text)
    lacking = add("type", $3) ? "= 0" : "< @version_number@"
    emit("DO $$ BEGIN IF @installed@ " lacking " THEN\n" text "\nEND IF; END $$;")
    next
}

$0 == "@functions@" || $0 == "@types@" {
    text = created[substr($0, 2, length($0) - 3)]
    emit(substr(text, 1, length(text) - 1))
    next
}

$0 == "@retired@" {
    for (i = 1; i <= count; i++)
        if (order[i] ~ /^function / && !(order[i] in seen))
            emit(substr(order[i], length("function ") + 1))
    next
}

{ emit($0) }
