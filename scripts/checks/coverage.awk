# Sums an lcov trace by module, as a Markdown table.

function count(kind, ran) {
    all[module, kind]++; all["All", kind]++
    run[module, kind] += ran; run["All", kind] += ran
}

function share(name, kind) {
    return int(100 * run[name, kind] / all[name, kind]) "% of " all[name, kind]
}

function row(name) {
    return "| " name " | " share(name, "lines") " | " share(name, "branches") " |"
}

BEGIN { FS = "[:,]" }

$1 == "SF" {
    path = substr($0, 4)
    split(substr(path, length(top) + 1), folders, "/")
    module = "`" folders[1] "/" (folders[2] == "include" ? "rules" : folders[2]) "`"
    modules[module]
    for (number = 1; (getline source[number] < path) > 0; number++) {}
    close(path)
}

$1 == "DA" { count("lines", $3 > 0) }

# Clang lists the branches of a defaulted ==, but never counts those that return false.
$1 == "BRDA" && source[$2] !~ /= default;/ { count("branches", $5 + 0 > 0) }

END {
    print "| Module | Lines | Branches |\n|---|---:|---:|"
    fflush()
    for (module in modules) print row(module) | "sort"
    close("sort")
    print row("All")
}
