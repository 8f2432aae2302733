#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A clone from a git URL, with a cache of its own, builds the same libraries as this checkout, and
# its packages work when the clone and that cache are gone.  GCC_PREFIX saves building GCC again.
# test-long: host sets=lib16c_O timeout=14400
. "$ROOT/tests/packaging/as-user.sh"

sets=$(cd "$TOOLSET" && echo lib16*)
clone="$place/a clone"
cache=$(mktemp -d)
trap 'rm -rf "$place" "$cache"' EXIT
in_clone() {
    env -u MAKEFLAGS -u MAKELEVEL XDG_CACHE_HOME="$cache" make -C "$clone" SETS="$sets" \
        SOURCES="${XDG_CACHE_HOME:-$HOME/.cache}/crkit/tarballs" "$@" >log 2>&1 || fail "$(tail -n 50 log)"
}

git clone -q "file://$ROOT" "$clone"
in_clone dist DIST_GOALS=all
in_clone demo
matches 'cycles' log
for set in $sets; do
    diff -r "$TOOLSET/$set" "$clone/build/toolset/$set" || fail "$set differs between two builds"
done
in_clone install PREFIX='/opt/cr 16' DESTDIR="$place/staging"
mv "$clone/build/dist" dist
rm -rf "$clone" "$cache"

runs_examples "$place/staging/opt/cr 16/bin" "$place/staging/opt/cr 16/share/doc/crkit/examples"

(cd dist && sha256sum --check --quiet SHA256SUMS)
mkdir "$place/unpacked here"
tar -xf dist/*-linux-*.tar.xz -C "$place/unpacked here" --strip-components=1
runs_examples "$place/unpacked here/bin" "$place/unpacked here/share/doc/examples"
readelf -S "$place/unpacked here/bin/crsim" >sections
lacks 'symtab|debug_info' sections

dpkg-deb --extract dist/*.deb "$place/deb"
runs_examples "$place/deb/usr/bin" "$place/deb/usr/share/doc/crkit/examples"
dpkg-deb --field dist/*.deb Depends >depends
matches 'libelf1.*libmpfr' depends

tar -xf dist/*-source.tar --strip-components=1
(cd upstream && tail -n +3 "$place/unpacked here/share/doc/licences/UPSTREAM" | sha256sum --check --quiet)
git -C "$ROOT" ls-tree -r --name-only HEAD | xargs -d '\n' ls -d >/dev/null
