# shellcheck shell=bash
# Gets the source of Debian's packages, into the folder $cache.
: "${cache:?}"

# apt-get with source lists of its own, so that the system's stay as they are.
private_apt() {
    apt-get --quiet \
        -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt/cache" "$@"
}

# Lists the source packages of the Debian archives that this machine already uses.
update_source_lists() {
    mkdir -p "$cache/apt/lists/partial" "$cache/apt/cache/archives/partial"
    # shellcheck disable=SC2016 # apt fills in these fields
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Origin: Debian' 'Component: main' | sort -u >"$cache/apt/sources.list"
    if [[ ! -s $cache/apt/sources.list ]]; then
        echo "apt knows no Debian archive yet; run apt-get update first" >&2
        exit 1
    fi
    private_apt update
}

# fetch PACKAGE [upstream]: unpacks it in src/PACKAGE, with Debian's fixes unless told "upstream".
fetch() {
    local package=$1 download=$cache/download/$1
    [[ ! -d $cache/src/$package ]] || return 0
    rm -rf "$download"
    mkdir -p "$download" "$cache/src"
    update_source_lists
    if [[ ${2:-} == upstream ]]; then
        (cd "$download" && private_apt source --only-source --download-only --tar-only "$package")
        mkdir "$download/tree"
        tar --extract --strip-components=1 --directory "$download/tree" --file "$download"/*.orig.tar.*
    else
        (cd "$download" && private_apt source --only-source --download-only "$package")
        dpkg-source --extract "$download"/*.dsc "$download/tree"
    fi
    mv "$download/tree" "$cache/src/$package"
    rm -rf "$download"
}
