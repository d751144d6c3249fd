# Assembles a script. Usage: awk -v directory=DIRECTORY -f assemble.awk FILE
#
#   @include FILE NAME=value NAME="some words" ...
#
# inserts FILE, which is under DIRECTORY. In it, and in whatever it includes, {{NAME}} stands for the
# value, and {{NAME|other}} for `other` if there is none. Lines that begin with "--#" describe the
# source and are left out.
#
#   @set NAME=value ...
#
# gives values for the rest of the file.
#
#   @repeat COUNT
#
# repeats the next line, with {{I}} counting from 0.
#
# A name that is given a value and never used is an error, since it is most likely misspelt.

function fail(message) {
    print "assemble.awk: " message > "/dev/stderr"
    exit 1
}

# `scope` is a list of assignments, the innermost first.
function lookup(reference, scope,    parts, has_default, value) {
    has_default = split(reference, parts, "|") > 1
    used[parts[1]] = 1
    if (match(scope, " " parts[1] "=(\"[^\"]*\"|[^ ]*)"))
        value = substr(scope, RSTART + length(parts[1]) + 2, RLENGTH - length(parts[1]) - 2)
    else if (!has_default)
        fail("no value for " reference)
    gsub(/"/, "", value)
    return value == "" ? parts[2] : value
}

function substitute(line, scope,    before, reference, after) {
    while (match(line, /[{][{][A-Z_]+([|][^{}]*)?[}][}]/)) {
        before = substr(line, 1, RSTART - 1)
        reference = substr(line, RSTART + 2, RLENGTH - 4)
        after = substr(line, RSTART + RLENGTH)
        line = before lookup(reference, scope) after
    }
    return line
}

# Notes the names that a directive gives values to, from its word number `first` on.
function note_names(line, first, file,    words, count, i) {
    gsub(/"[^"]*"/, "", line)
    count = split(line, words, " ")
    for (i = first; i <= count; i++) {
        if (!sub(/=.*/, "", words[i]))
            fail(file ": " words[i] " has no value")
        given[words[i]] = file
    }
}

function expand(file, scope,    line, status, words, i) {
    while ((status = (getline line < file)) > 0) {
        if (line ~ /^--#/)
            continue
        line = substitute(line, scope)
        split(line, words, " ")
        if (words[1] == "@include") {
            note_names(line, 3, file)
            expand(directory "/" words[2], line " " scope)
        } else if (words[1] == "@set") {
            note_names(line, 2, file)
            scope = line " " scope
        } else if (words[1] == "@repeat" && words[2] ~ /^[0-9]+$/) {
            getline line < file
            for (i = 0; i < words[2]; i++)
                print substitute(line, " I=" i " " scope)
        } else if (line ~ /^@[a-z]+( |$)/)
            fail(file ": cannot follow " line)
        else
            print line
    }
    if (status < 0)
        fail("cannot read " file)
    close(file)
}

BEGIN {
    expand(ARGV[1], "")
    for (name in given)
        if (!(name in used))
            fail(given[name] ": nothing uses " name)
}
