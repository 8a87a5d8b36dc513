# shellcheck shell=bash
# What the checks of `./dev check` share. Each runs from the top of the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."

# build PRESET [TARGETS]
build() {
    scripts/install-packages build test check
    cmake --preset "$1" --log-level=WARNING >&2
    local folder=build/${1#release}
    shift
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" >&2
}

# test_sanitized PRESET [CTEST FLAGS]: fails on any report, even from a program whose exit no test
# looks at.
test_sanitized() {
    local reports=$PWD/build/$1/reports status=0
    rm -rf "$reports" && mkdir "$reports"
    ASAN_OPTIONS="log_path=$reports/address" \
        UBSAN_OPTIONS="log_path=$reports/undefined:print_stacktrace=1" \
        TSAN_OPTIONS="log_path=$reports/thread:suppressions=$PWD/tests/threads.supp" \
        ctest --test-dir "build/$1" --output-on-failure --parallel "$(nproc)" --no-tests=error \
        "${@:2}" || status=$?
    if compgen -G "$reports/*" >/dev/null; then
        cat "$reports"/*
        status=1
    fi
    return $status
}
