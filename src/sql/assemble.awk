# Assembles the install script. Usage: awk -f assemble.awk idgen.sql
#
#   @include FILE NAME=value NAME="some words" ...
#
# inserts FILE, found beside the first file. In it, and in whatever it includes, {{NAME}} stands
# for the value. Lines that begin with "--#" describe a template and are left out.

function fail(message) {
    print "assemble.awk: " message > "/dev/stderr"
    exit 1
}

# `scope` is a list of assignments, the innermost first.
function lookup(name, scope,    value) {
    if (!match(scope, " " name "=(\"[^\"]*\"|[^ ]*)"))
        fail("no value for " name)
    value = substr(scope, RSTART + length(name) + 2, RLENGTH - length(name) - 2)
    gsub(/"/, "", value)
    return value
}

function substitute(line, scope,    before, name, after) {
    while (match(line, /[{][{][A-Z_]+[}][}]/)) {
        before = substr(line, 1, RSTART - 1)
        name = substr(line, RSTART + 2, RLENGTH - 4)
        after = substr(line, RSTART + RLENGTH)
        line = before lookup(name, scope) after
    }
    return line
}

function expand(file, scope,    line, status, words) {
    while ((status = (getline line < file)) > 0) {
        if (line ~ /^--#/)
            continue
        line = substitute(line, scope)
        if (line ~ /^@include /) {
            split(line, words, " ")
            expand(directory words[2], line " " scope)
        } else
            print line
    }
    if (status < 0)
        fail("cannot read " file)
    close(file)
}

BEGIN {
    directory = ARGV[1]
    sub(/[^\/]*$/, "", directory)
    expand(ARGV[1], "")
}
