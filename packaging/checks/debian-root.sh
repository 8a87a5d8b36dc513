# shellcheck shell=bash
# A minimal Debian in $root, of this machine's release or of $GATO_DEBIAN_RELEASE, such as trixie.
# debootstrap runs once, and is cached.
# shellcheck source=packaging/checks/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

((EUID == 0)) || fail "debootstrap and chroot need root"
root=$scratch/root
# Its /proc is mounted in a private namespace, so nothing is left to unmount.
# shellcheck disable=SC2016 # the inner shell expands these
enter_root=(unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"' "$root")

make_root() {
    local release base
    release=${GATO_DEBIAN_RELEASE:-$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)}
    base=$cache/debian-$release
    if [[ ! -d $base ]]; then
        mkdir -p "$cache"
        rm -rf --one-file-system "$base.partial"
        unshare --mount debootstrap --variant=minbase "$release" "$base.partial"
        rm "$base.partial"/var/cache/apt/archives/*.deb
        mv "$base.partial" "$base"
    fi
    cp -a "$base" "$root"
    cp /etc/resolv.conf /etc/hosts "$root/etc"
    apt-config dump Acquire >"$root/etc/apt/apt.conf.d/50host"
    apt_in_root update
}

apt_in_root() {
    DEBIAN_FRONTEND=noninteractive "${enter_root[@]}" apt-get -qq --yes --no-install-recommends \
        -o Dpkg::Options::=--force-unsafe-io -o Dpkg::Use-Pty=0 "$@" >"$scratch/apt.log" 2>&1 ||
        fail "apt-get $*: $(<"$scratch/apt.log")"
}

# wrap_programs_in_root FOLDER: they run as an ordinary user, whose home is /home/player.
wrap_programs_in_root() {
    "${enter_root[@]}" useradd --create-home player
    start_display
    wrap_programs "$1" "" "${enter_root[@]}" setpriv --reuid player --regid player --clear-groups \
        env --ignore-environment HOME=/home/player LANG=C.UTF-8 DISPLAY="$DISPLAY"
}

# check_programs_in_root FOLDER
check_programs_in_root() {
    wrap_programs_in_root "$1"
    "$checks/programs" "$scratch/wrapped"
}
