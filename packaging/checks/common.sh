# shellcheck shell=bash disable=SC2034 # Its variables are for the scripts that source it.
# What the checks share. Sourcing it gives $checkout, $checks and an empty folder, $scratch.
set -euo pipefail

checks=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
checkout=$(realpath "$checks/../..")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gato
scratch=$(mktemp -d)
programs=(gato gato-cli gato-server gato-web pbrain-gato)
version=$(sed -n 's/^ *VERSION \([0-9.]*\)$/\1/p' "$checkout/CMakeLists.txt")
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export LC_ALL=C.UTF-8 LANGUAGE=en

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

step() {
    echo "== $*"
}

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# expect WHAT EXPECTED ACTUAL
expect() {
    [[ $3 == "$2" ]] || fail "$1: expected '$2', got '$3'"
}

# eventually WHAT COMMAND...: repeats the command until it succeeds, for up to two minutes.
eventually() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 0.2
    done
}

needs() {
    "$checkout/scripts/install-packages" "$@"
}

# find_package_file PATTERN [FILE]: sets $package to the file, or else makes the one in dist/.
find_package_file() {
    if (($# < 2)); then
        if [[ $1 == *.exe ]]; then "$checkout/dev" package windows; else "$checkout/dev" package; fi
        set -- "$1" "$(compgen -G "$checkout/dist/$1")"
    fi
    [[ -f $2 ]] || fail "'$2' is not a file"
    package=$(realpath "$2")
}

# An X server of our own, so that no window opens on the user's screen.
start_display() {
    Xvfb -displayfd 3 -screen 0 1100x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    eventually Xvfb test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    unset WAYLAND_DISPLAY QT_QPA_PLATFORM
}

is_listening() {
    url=$(sed -n 's|^Listening on \(http://[0-9.:]*\).*|\1|p' "$1")
    [[ -n $url ]] && return
    kill -0 "$pid" 2>/dev/null || fail "the program ended before it listened"
    return 1
}

# listen COMMAND...: starts it on a free port of loopback, and sets $pid and $url.
listen() {
    local output
    output=$(mktemp -p "$scratch")
    "$@" --host 127.0.0.1 --port 0 >"$output" &
    pid=$!
    eventually "$1 to listen" is_listening "$output"
}

http() {
    curl --silent --show-error --fail-with-body --noproxy '*' --max-time 60 "$@"
}

# play_out TABLE_URL TOKEN: plays the first legal cell on each of X's turns, until the game ends.
play_out() {
    local table deadline=$((SECONDS + 120))
    while table=$(http "$1") && [[ $(jq -r .game.status <<<"$table") == playing ]]; do
        ((SECONDS < deadline)) || fail "the game does not end: $table"
        if [[ $(jq -r .game.turn <<<"$table") == X ]]; then
            http "$1/moves" --oauth2-bearer "$2" --output /dev/null \
                --data "$(jq '{move: .game.legal[0], version}' <<<"$table")"
        fi
    done
    jq -e '.game.moves | length >= 5' <<<"$table" >/dev/null || fail "no whole game: $table"
    jq -r '.game | "\(.moves | join(" ")): \(.status) \(.winner // "")"' <<<"$table"
}

# wrap_programs FOLDER SUFFIX COMMAND...: makes $scratch/wrapped/NAME for each program, which runs
# COMMAND FOLDER/NAME+SUFFIX, so that programs in a root or under Wine are checked like any others.
wrap_programs() {
    local name
    mkdir -p "$scratch/wrapped"
    for name in "${programs[@]}"; do
        printf '#!/bin/bash\nexec %s"$@"\n' "$(printf '%q ' "${@:3}" "$1/$name$2")" >"$scratch/wrapped/$name"
        chmod +x "$scratch/wrapped/$name"
    done
}
