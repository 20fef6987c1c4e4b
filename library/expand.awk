# Writes a template once for each row of its table, to STEM.ROW.cs. README.md has the notation.

function replace(text, name, value,    at, done) {
    while ((at = index(text, name)) > 0) {
        done = done substr(text, 1, at - 1) value
        text = substr(text, at + length(name))
    }
    return done text
}

function repeat(text, count,    from, to, part, list, i) {
    while ((from = index(text, "[[")) > 0) {
        to = index(text, "]]")
        split(substr(text, from + 2, to - from - 2), part, "@")
        list = ""
        for (i = 1; i <= count; i++) list = list (i > 1 ? part[2] : "") replace(part[1], "#", i)
        text = substr(text, 1, from - 1) list substr(text, to + 2)
    }
    return text
}

/^\/\/: / { table[rows++] = substr($0, 5); body = body "\n"; next }
{ body = body $0 "\n" }

END {
    columns = split(table[0], name, / *\| */)
    if (split(table[1], span, /\.\./) == 2 && name[1] == "$N")
        for (rows = 1; span[1] <= span[2] + 0; span[1]++) table[rows++] = span[1]
    for (row = 1; row < rows; row++) {
        split(table[row], value, / *\| */)
        text = body
        for (column = 1; column <= columns; column++) text = replace(text, name[column], value[column])
        printf "%s", repeat(text, value[1] + 0) > (stem "." row ".cs")
        close(stem "." row ".cs")
    }
}
