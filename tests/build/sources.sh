# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# A tarball from SOURCES is unpacked only if it is the pinned one.
# test: host
. "$ROOT/tests/support/check.sh"

export CACHE="$PWD/cache" SOURCES='my sources'
mkdir "$SOURCES" package-1
echo text >package-1/file
tar -czf "$SOURCES/package.tar.gz" package-1
sum=$(sha256sum <"$SOURCES/package.tar.gz" | cut -d' ' -f1)
unpack=$ROOT/compiler/upstream/unpack

refuses 'my sources/other.tar.gz' "$unpack" tree log package other.tar.gz "$sum"
refuses 'not the pinned 1234' "$unpack" tree log package package.tar.gz 1234
[ ! -e tree ] || fail 'a refused tarball was unpacked'
"$unpack" tree log package package.tar.gz "$sum"
equal "$(cat tree/file)" text
