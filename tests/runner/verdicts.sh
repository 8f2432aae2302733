# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# The runner fails what should fail.  Stand-ins for crcc and crsim obey the test's own text.
# test: host
. "$ROOT/tests/support/check.sh"

mkdir -p tests build/toolset/bin
cp "$ROOT/sets.txt" .
cat >build/toolset/bin/crcc <<'END'
#!/bin/sh
for word; do
    case $word in *.c) source=$word ;; esac
    [ "${previous-}" != -o ] || output=$word
    previous=$word
done
sed -n 's/^says //p' "$source" >&2
grep -q '^rejected' "$source" && exit 1
grep -v '^#' "$source" | grep -v '^says' >"$output" || :
END
cat >build/toolset/bin/crsim <<'END'
#!/bin/sh
sh "$2"
END
chmod +x build/toolset/bin/*

# verdict SUMMARY FILE LINE...: runs a test file made of the lines; a leading @ starts a directive.
verdict() {
    summary=$1 file=tests/$2
    shift 2
    rm -f tests/t.*
    printf '%s\n' "$@" | sed 's/^@/# /' >"$file"
    case $summary in
    0\ passed* | *\ 1\ failed) status=1 ;;
    *) status=0 ;;
    esac
    exits $status "$ROOT/build/runner" --jobs=2 >out
    equal "$(tail -n 1 out)" "$summary"
}
passes() { verdict '1 passed, 0 failed' "$@"; }
fails() { verdict '0 passed, 1 failed' "$@"; }

passes t.sh '@test: host' 'exit 0'
fails t.sh '@test: host' 'exit 3'
fails t.sh '@test: host' 'kill -9 $$'
fails t.sh '@test: host timeout=1' 'sleep 600'
matches 'stopped after 1 seconds' out
verdict '0 passed, 0 failed, 1 skipped' t.sh '@test: host' 'exit 77'
verdict '0 passed, 0 failed' t.sh '@test-long: host' 'exit 0'

passes t.c '@test: run' '@expect-status: 3' 'exit 3'
fails t.c '@test: run' '@expect-status: 3' 'exit 0'
passes t.c '@test: run' '@expect-output: a' '@expect-output: b' 'echo a; echo b'
fails t.c '@test: run' '@expect-output: a' 'echo a; echo b'
fails t.c '@test: run' 'rejected'
fails t.c '@test: link' 'says warning'
passes t.c '@test: compile' '@expect-message: ^warn' 'says warning'
fails t.c '@test: compile' '@expect-message: ^other' 'says warning'
passes t.c '@test: compile' '@expect-asm[2]: ^nop$' '@expect-asm[0]: excp' nop nop
fails t.c '@test: compile' '@expect-asm[1]: ^nop$' nop nop
fails t.c '@test: compile' '@expect-asm: excp' nop
passes t.c '@test: refuse' '@expect-message: bad' 'says bad' rejected
fails t.c '@test: refuse' '@expect-message: bad' 'says bad'
fails t.c '@test: refuse' '@expect-message: bad' 'says bad internal compiler error' rejected

verdict '10 passed, 0 failed' t.c '@test: run sets=all'
verdict '4 passed, 0 failed' t.c '@test: run sets=far,near+Os'
verdict '2 passed, 1 failed' t.c '@test: run -O0' '@test: run -O1' '@expect-output: a' \
    '@test: run' '@expect-output: b' 'echo a'

# suite SUMMARY LINE PROGRAM-LINE...: runs a suite of one program, with one further line.
suite() {
    summary=$1 line=$2
    shift 2
    printf '%s\n' "$@" >gcc/t/a.c
    verdict "$summary" t.suite '@test: suite -O1' 'folder gcc/t' 'files *.c' 'default run' "$line"
}
mkdir -p gcc/t tests/upstream
echo 'int16 alloca' >tests/upstream/features.txt
passed='1 passed, 0 failed' failed='0 passed, 1 failed' skipped='0 passed, 0 failed, 1 skipped'

suite "$passed" '' 'says warning'
suite "$failed" '' 'exit 1'
suite "$skipped" 'fails a.c: why' 'exit 1'
suite "$failed" 'fails a.c: why' 'exit 0'
matches 'this passes, but' out
suite "$failed" 'fails a.c@-O2: why' 'exit 1'
suite "$skipped" 'fails @(a|b).c@-O1: why' 'exit 1'
suite "$failed" 'fails a.c: why' 'says internal compiler error' rejected
suite "$passed" 'needs a.c status=3: why' 'exit 3'
suite "$skipped" 'unfit too.large: why' 'says too large' rejected
suite "$failed" 'unfit too.large: why' 'says other' rejected
suite "$skipped" '' '# { dg-require-effective-target int32plus }' 'exit 1'
suite "$failed" '' '# { dg-do run { target { alloca && { ! avr-*-* } } } }' 'exit 1'
suite "$skipped" '' '# { dg-skip-if "" { avr-*-* cr16-*-* } { "-O0" "-O1" } }' 'exit 1'
suite "$failed" '' '# { dg-skip-if "" { int16 } { "-O0" } }' 'exit 1'
suite "$passed" '' '# { dg-do compile }' 'exit 1'
suite "$failed" '' '# { dg-output "b+" }' 'echo a'

refuses "no test's name fits 'tests/u'" "$ROOT/build/runner" tests/u
for line in 'test: walk' 'test: run sets=nearby' 'expect-status: 1'; do
    echo "# $line" >tests/t.c
    refuses 'tests/t.c:1: ' "$ROOT/build/runner"
done
