#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# TMPDIR, TMP, TEMP and CRDIR.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

echo 'int main(void) { return 5; }' >prog.c
mkdir tmpdir tmp temp
unset TMPDIR TMP TEMP CRDIR

# uses FOLDER VARIABLE=VALUE...
uses() {
    folder=$1
    shift
    env "$@" crcc -v prog.c 2>commands
    matches "cc1.* -o \"?$folder/cc" commands
}
uses tmpdir TMPDIR=tmpdir TMP=tmp TEMP=temp
uses tmp TMP=tmp TEMP=temp
uses temp TEMP=temp
uses /tmp
equal "$(find tmpdir tmp temp -mindepth 1)" ''

# A driver that has left the toolset finds it through CRDIR.
mkdir -p elsewhere/bin
cp "$TOOLSET/bin/crcc" elsewhere/bin
refuses 'cannot run' elsewhere/bin/crcc prog.c
CRDIR=$TOOLSET elsewhere/bin/crcc prog.c -o moved
exits 5 crsim moved
refuses 'CRDIR is tmp, which is not' env CRDIR=tmp crcc prog.c
