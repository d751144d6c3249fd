# shellcheck shell=bash
# What scripts/test-packages runs in a new Debian 13, as root. The argument names a way to install.
set -euo pipefail

# Packages start no server, and those that we start listen on no address.
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
mkdir -p /etc/postgresql-common/createcluster.d
echo "listen_addresses = ''" >/etc/postgresql-common/createcluster.d/private.conf
printf '%s\n' 'APT::Get::Assume-Yes "true";' 'APT::Install-Recommends "false";' \
    'quiet "2";' 'Dpkg::Use-Pty "false";' >/etc/apt/apt.conf.d/unattended
echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/unattended
DEBIAN_FRONTEND=noninteractive MAKEFLAGS="-s -j$(nproc)"
export DEBIAN_FRONTEND MAKEFLAGS

install_packages() { apt-get install "$@" >/dev/null 2>&1; }

# readme_commands FROM TO: the shell blocks between the README's lines that match those patterns.
# shellcheck disable=SC2016 # the backquotes are Markdown
readme_commands() { sed -n "/$1/,/$2/p" README.md | sed -n '/```sh/,/```/{/```/!p}' | grep .; }

start_server() {
    install_packages postgresql
    pg_ctlcluster 17 main start
    runuser -u postgres -- createuser --superuser root
    createdb shop
}

check_inserts() {
    psql shop -qX -c 'CREATE EXTENSION IF NOT EXISTS idgen' \
        -c 'CREATE TABLE orders (id tsid PRIMARY KEY DEFAULT tsid_generate())'
    pgbench -n -c 4 -t 500 -f - shop <<<'INSERT INTO orders DEFAULT VALUES' | grep processed
    [[ $(psql shop -AtX -c 'SELECT count(*) FROM orders') == 2000 ]]
}

first_commands() {
    readme_commands '^# ' '^## ' >/tmp/commands
    bash -e /tmp/commands
    [[ $(scripts/demo --portable) == *ord_*orders_first* ]]
}

install_steps() {
    install_packages sudo
    start_server
    readme_commands '^## Install' '^## ' >/tmp/commands
    bash -e /tmp/commands >/dev/null
    # psql gives the status of its last command only.
    psql shop -qX -c 'SET ROLE pg_monitor; SELECT idgen.tsid_generate() = tsid_generate()'
    check_inserts
}

pgxn_archive() {
    install_packages g++ make pgxnclient postgresql-server-dev-17
    start_server
    make dist
    pgxn install ./idgen-*.zip
    check_inserts
}

# The root stands for both stages of the image.
dockerfile() {
    start_server
    cp -R . /idgen
    PG_MAJOR=17 sh -ec "$(sed -n 's/^RUN //p' Dockerfile)" >/dev/null
    tar -C /staged -cf - . | tar -C / -xf -
    check_inserts
}

debian_package() {
    install_packages make lintian postgresql-server-dev-17
    start_server
    make deb >/tmp/output 2>&1 || { tail -n 40 /tmp/output && false; }
    # The maintainer has no address, unless DEBEMAIL gives one.
    lintian --allow-root --fail-on error,warning \
        --suppress-tags bogus-mail-host,bogus-mail-host-in-debian-changelog ./*.deb
    install_packages ./*.deb
    dpkg -i ./*.deb | grep 'Restart PostgreSQL'
    check_inserts
}

apt-get update
install_packages git
git clone -q file:///srv/idgen.git /srv/idgen
cd /srv/idgen
"$1"
