# shellcheck shell=bash
# Installs the Debian packages that a script needs.

# shellcheck disable=SC2034 # the scripts use it
cores=$(getconf _NPROCESSORS_ONLN)

say() { printf '== %s\n' "$*" >&2; }

die() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

is_debian() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need_packages NAME...
need_packages() {
    local name missing=()
    if ! is_debian; then
        say "This is not Debian. You need the equivalents of: $*"
        return
    fi
    for name in "$@"; do
        is_installed "$name" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0

    local by_hand="apt-get install ${missing[*]}"
    say "Installing the missing packages: ${missing[*]}"
    ((EUID == 0)) || command -v sudo >/dev/null || die "there is no sudo; as root, run: $by_hand"
    as_root apt-get -qq update || die "could not update the package lists; as root, run: $by_hand"

    # A package can pull in a newer server, and upgrading a server restarts its clusters.
    local plan
    plan=$(apt-get --simulate install --no-install-recommends "${missing[@]}")
    if grep -qE '^Inst postgresql-[0-9]+ \[' <<<"$plan" && pg_lsclusters -h | grep -q online; then
        die "that would upgrade and restart a running PostgreSQL server; when it suits, run: $by_hand"
    fi
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

# need_npm_packages FROM TO: installs into TO what the package-lock.json in FROM lists.
need_npm_packages() {
    command -v npm >/dev/null || need_packages npm
    ! cmp -s "$1/package-lock.json" "$2/node_modules/.installed" || return 0
    mkdir -p "$2"
    cp "$1"/package*.json "$2"
    npm ci --loglevel=error --no-audit --no-fund --ignore-scripts --prefix "$2" >/dev/null
    cp "$1/package-lock.json" "$2/node_modules/.installed"
}

# The newest PostgreSQL server that is installed, or else the one that this Debian release has.
debian_server_version() {
    local server version=
    for server in /usr/lib/postgresql/1[4-9]/bin/postgres; do
        [[ -x $server ]] && version=${server//[^0-9]/}
    done
    if [[ -z $version ]]; then
        need_packages postgresql-common
        version=$(/usr/share/postgresql-common/supported-versions | tail -n 1)
    fi
    echo "$version"
}

debian_mirror() {
    apt-get indextargets --no-release-info --format "\$(REPO_URI)" |
        awk '/\/debian\/$/ && !found++' | grep . || die "apt has no Debian mirror"
}

# apt_get_from RELEASES ARGUMENT...: apt-get for other Debian releases, with its state in the current
# directory. It is for downloads, and changes nothing on this machine.
apt_get_from() {
    local mirror release kind keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    is_debian || die "this needs ${*: -1} as in Debian $1"
    mirror=$(debian_mirror)
    for release in $1; do
        for kind in deb deb-src; do
            echo "$kind [signed-by=$keyring] $mirror $release main"
        done
    done >list
    mkdir -p lists/partial
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" "${@:2}"
}

# unpack_debian_packages DIRECTORY RELEASE NAME...: takes packages of another Debian release, without
# installing them, unless DIRECTORY has them already.
unpack_debian_packages() (
    local state=$1/apt release=$2 package
    shift 2
    [[ $(cat "$state.done" 2>/dev/null) != "$*" ]] || return 0
    say "Fetching $* from Debian $release"
    mkdir -p "$state"
    cd "$state" || exit
    apt_get_from "$release" download "${@/%//$release}"
    for package in ./*.deb; do
        dpkg-deb -x "$package" ..
    done
    rm -r "$state"
    echo "$*" >"$state.done"
)
