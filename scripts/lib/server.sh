# shellcheck shell=bash
# Builds idgen into a private PostgreSQL installation and runs a throwaway server from it.
# Nothing here touches an existing cluster or installs anything outside its own directories.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# PostgreSQL does not run as root. The checkout may be closed to other users, so whatever the
# server reads is kept in directories of its own.
umask 022
work=$(mktemp -d "${TMPDIR:-/tmp}/idgen.XXXXXX")
chmod 755 "$work"
cache=${IDGEN_CACHE:-/var/tmp/idgen-$EUID}

# Settings meant for some other server.
for variable in "${!PG@}"; do
    [[ $variable == PG_CONFIG ]] || unset "$variable"
done

pg_config=   # of the installation that idgen is built against
bindir=      # the private installation's programs
build=       # where idgen is built for it
make_args=() # never empty when used: with set -u, the bash 3.2 of macOS fails on that

as_server_user() {
    if ((EUID == 0)); then
        perl -MPOSIX -e '($uid, $gid) = (getpwnam "nobody")[2, 3]; $) = "$gid $gid";
            chdir "/" and setgid $gid and setuid $uid and exec @ARGV; die "$ARGV[0]: $!\n"' -- "$@"
    else
        "$@"
    fi
}

stop_server() {
    if [[ -f $work/run/data/postmaster.pid ]]; then
        as_server_user "$bindir/pg_ctl" -s -D "$work/run/data" -m immediate stop
    fi
    rm -rf "$work/run"
}

clean_up() {
    stop_server
    rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

# idgen_make ARGUMENT...: runs make for the current installation.
idgen_make() {
    mkdir -p "$build"
    make -s -j"$cores" -C "$build" -f ../../Makefile \
        PG_CONFIG="$pg_config" "${make_args[@]}" "$@"
}

# unify DIRECTORY: one file that includes its sources, since most of a compiler's time goes on the
# headers. Clang's analyzer looks into them only if that file's name has "UnifiedSource" in it.
unify() {
    find "$1" -name '*.cpp' | sort | sed 's|.*|#include "&" // NOLINT(bugprone-suspicious-include)|'
}

# major_version PG_CONFIG
major_version() { "$1" --version | sed -E 's/[^0-9]*([0-9]+).*/\1/'; }

# Sets PG_CONFIG to that of the machine's own server, unless it is set already.
find_system_server() {
    if [[ -z ${PG_CONFIG:-} ]] && is_debian; then
        local version
        version=$(debian_server_version)
        need_packages g++ make "postgresql-$version" "postgresql-server-dev-$version"
        PG_CONFIG=/usr/lib/postgresql/$version/bin/pg_config
    fi
    PG_CONFIG=$(command -v "${PG_CONFIG:-pg_config}") ||
        die "idgen needs PostgreSQL 14 to 19 with its headers and pg_config, make, and g++ 11"
}

# Sets bindir to the machine's own server, which needs no compiler or headers.
use_plain_server() {
    if [[ -z ${PG_CONFIG:-} ]] && is_debian; then
        local version
        version=$(debian_server_version)
        need_packages "postgresql-$version"
        bindir=/usr/lib/postgresql/$version/bin
    else
        bindir=$("${PG_CONFIG:-pg_config}" --bindir) || die "this needs PostgreSQL 14 or later"
    fi
}

# A server finds its libraries and extensions relative to its programs. So a copy of all three is an
# installation that we may add to. Sets bindir and overlay.
copy_system_server() {
    local programs headers
    programs=$("$PG_CONFIG" --bindir)
    overlay=$(mktemp -d "$work/server.XXXXXX")
    chmod 755 "$overlay"
    bindir=$overlay$programs
    find -L "$("$PG_CONFIG" --sharedir)" "$("$PG_CONFIG" --pkglibdir)" \
        "$programs"/{postgres,initdb,psql,pgbench,vacuumdb,pg_*} \
        -name 'idgen*' -prune -o -type f -print | sed 's/^/./' |
        (cd / && tar -chf - -T -) | tar -xf - -C "$overlay"
    headers=$("$PG_CONFIG" --includedir-server)
    mkdir -p "$overlay${headers%/*}"
    ln -s "$headers" "$overlay$headers"
}

use_system_server() {
    find_system_server
    copy_system_server
    build=$root/build/system-$("$PG_CONFIG" --version --configure | cksum | cut -d' ' -f1)
    pg_config=$PG_CONFIG
    make_args=(DESTDIR="$overlay")
}

open_cache() {
    mkdir -p "$cache"
    [[ -O $cache ]] || die "$cache belongs to another user; set IDGEN_CACHE to a new directory"
}

# need_conda_packages NAME PACKAGE...: installs them from conda-forge into $cache/NAME.
need_conda_packages() {
    local prefix=$cache/$1
    shift
    open_cache
    [[ $(cat "$prefix/.installed" 2>/dev/null) != "$*" ]] || return 0
    command -v micromamba >/dev/null || die "$* is fetched with micromamba; install it"
    say "Fetching $* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2
    echo "$*" >"$prefix/.installed"
}

use_server_in() {
    bindir=$1/bin
    build=$root/build/${1##*/}-$(cksum <<<"$1" | cut -d' ' -f1)
    pg_config=$bindir/pg_config
}

# A server from elsewhere records the paths and options of the compilers that built it.
use_own_compilers() {
    local flags="-O2 -fno-strict-aliasing -fwrapv"
    make_args=(CC=gcc CXX=g++ CFLAGS="$flags" CXXFLAGS="$flags -g -Wall" with_llvm=no)
}

# conda-forge has the versions up to 18. They have no JIT compiler.
use_conda_server() {
    local prefix=$cache/$1
    need_packages g++ make
    need_conda_packages "$1" "postgresql=$1"
    [[ $OSTYPE != linux* || -e $prefix/include/xlocale.h ]] ||
        echo '#include <locale.h>' >"$prefix/include/xlocale.h"
    use_server_in "$prefix"
    use_own_compilers
}

# unpack_server VERSION PREFIX: from Debian unstable or experimental, with all that it depends on.
# Its programs need a newer C library than this machine's, so they are pointed at the one in PREFIX.
unpack_server() (
    local package program libraries loader
    need_packages patchelf
    say "Fetching PostgreSQL $1 from Debian into $2"
    rm -rf "$2"
    mkdir "$work/packages" "$2"
    cd "$work/packages" || exit

    # Only PostgreSQL may come from experimental, and nothing counts as installed already.
    printf '%s\n' "Package: src:postgresql-$1" 'Pin: release *' 'Pin-Priority: 600' >preferences
    local options=(-o Dir::Etc::Preferences="$PWD/preferences" -o Dir::State::Status=/dev/null
        -o Dir::Cache::Archives="$PWD" -o Debug::NoLocking=true)
    apt_get_from "sid experimental" "${options[@]}" --download-only --no-install-recommends \
        install "postgresql-$1"
    # The headers, without the LLVM that they depend on.
    apt_get_from "sid experimental" "${options[@]}" download "postgresql-server-dev-$1"
    for package in ./*.deb; do
        dpkg-deb -x "$package" "$2"
    done

    libraries=$2/usr/lib/$(gcc -print-multiarch)
    loader=$(patchelf --print-interpreter "$2/usr/lib/postgresql/$1/bin/postgres")
    for program in "$2/usr/lib/postgresql/$1"/{bin/*,lib/pgxs/src/test/regress/pg_regress}; do
        [[ $(head -c 4 "$program") == *ELF ]] || continue
        # Unlike a RUNPATH, an RPATH also holds for what the libraries load.
        patchelf --force-rpath --set-rpath "$libraries" "$program"
        patchelf --set-interpreter "$libraries/${loader##*/}" "$program"
    done
    ln -s "usr/lib/postgresql/$1/bin" "$2/bin"
    rm -rf "$PWD"
    touch "$2/.installed"
)

use_unpacked_server() {
    local prefix=$cache/$1
    need_packages g++ make
    open_cache
    [[ -e $prefix/.installed ]] || unpack_server "$1" "$prefix"
    use_server_in "$prefix"
    use_own_compilers
}

# build_checking_server PREFIX: from Debian's source package. Without ICU it loads no C++ library,
# and without OpenSSL it has the server's own HMAC.
build_checking_server() (
    need_packages bison bzip2 flex perl
    say "Building PostgreSQL 18 with assertions into $1"
    mkdir "$work/postgresql"
    cd "$work/postgresql" || exit
    apt_get_from forky source --download-only postgresql-18
    tar -xf postgresql-18_*.orig.tar.* --strip-components 1
    ./configure -q --prefix="$1" --enable-cassert --without-{icu,readline,zlib} CFLAGS=-O1
    make -s -j"$cores" install >/dev/null
    for name in amcheck btree_gist ltree pageinspect pgstattuple postgres_fdw; do
        make -s -j"$cores" -C "contrib/$name" install
    done
    rm -rf "$PWD"
    touch "$1/.installed"
)

use_checking_server() {
    local prefix=$cache/18-assert
    need_packages g++ make
    open_cache
    [[ -e $prefix/.installed ]] || build_checking_server "$prefix"
    use_server_in "$prefix"
    make_args=(with_llvm=no)
}

# use_server SERVER: as for scripts/test. Sets bindir.
use_server() {
    case $1 in
    system) use_system_server ;;
    1[4-8]) use_conda_server "$1" ;;
    18-assert) use_checking_server ;;
    19) use_unpacked_server "$1" ;;
    *) die "unknown server \"$1\": give a version from 14 to 19, 18-assert or system" ;;
    esac
}

# install_idgen SERVER [MAKE ARGUMENT...]
install_idgen() {
    use_server "$1"
    say "Building for $("$bindir/postgres" --version)"
    idgen_make "${@:2}" install
}

# install_idgen_quickly SERVER: unoptimized and as one file, for a server that has little to do.
install_idgen_quickly() {
    use_server "$1"
    say "Building quickly for $("$bindir/postgres" --version)"
    build=$build-quick
    mkdir -p "$build"
    unify "$root/src" >"$work/all.cpp"
    cmp -s "$work/all.cpp" "$build/all.cpp" || cp "$work/all.cpp" "$build"
    make_args+=(CXXFLAGS="-O0 -w -fno-strict-aliasing -fwrapv" with_llvm=no OBJS=all.o)
    idgen_make install
}

# Builds each release from its own commit, for the current installation, into a directory of
# IDGEN_RELEASED. Leaves out those that the checkout's history does not have.
build_releases() {
    local version commit tree major
    major=$(major_version "$pg_config")
    open_cache
    export IDGEN_RELEASED=$work/released-${build##*/}
    mkdir -p "$IDGEN_RELEASED"
    while read -r version commit; do
        git -C "$root" cat-file -e "$commit" 2>/dev/null || continue
        [[ $version != 1.* ]] || ((major < 19)) || continue # they do not compile for 19
        tree=$cache/$commit-${build##*/}
        if [[ ! -d $tree/files ]]; then
            say "Building the release $version"
            mkdir -p "$tree/new"
            git -C "$root" archive "$commit" | tar -xf - -C "$tree"
            # As one file, which is quicker. 1.1.0 needs <memory> before the server's headers.
            echo '#include <memory>' >"$tree/all.cpp"
            unify "$tree/src" >>"$tree/all.cpp"
            make -s -C "$tree" PG_CONFIG="$pg_config" "${make_args[@]}" with_llvm=no OBJS=all.o COPT=-w
            cp "$tree"/idgen.* "$tree/idgen--$version.sql" "$tree/new"
            mv "$tree/new" "$tree/files"
        fi
        ln -sfn "$tree/files" "$IDGEN_RELEASED/$version"
    done <"$root/src/sql/releases/COMMITS"
}

# start_server [SETTING...]: on a private socket only. Points the PG* variables at it.
# shellcheck disable=SC2120 # most callers have no setting
start_server() {
    mkdir -m 700 "$work/run"
    ((EUID != 0)) || chown nobody "$work/run"
    as_server_user "$bindir/initdb" -D "$work/run/data" -U postgres -A trust -E UTF8 --no-locale \
        --no-sync >/dev/null
    printf '%s\n' "listen_addresses = ''" "unix_socket_directories = '$work/run'" "$@" \
        >>"$work/run/data/postgresql.conf"
    as_server_user "$bindir/pg_ctl" -s -w -D "$work/run/data" -l "$work/run/log" start ||
        die "the server did not start: $(tail -n 5 "$work/run/log")"
    export PGHOST=$work/run PGUSER=postgres PGDATABASE=postgres
}

# run_python ARGUMENT...: with test/cluster importable, and set up for the current installation.
run_python() {
    local python=python3
    ! is_debian || python=/usr/bin/python3 # the one that sees Debian's packages
    IDGEN_BINDIR=$bindir TMPDIR=$work PYTHONPATH=$root/test/cluster "$python" "$@"
}
