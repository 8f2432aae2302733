# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# A cached step runs once for each content of its inputs, and a failed one leaves nothing.
# test: host
. "$ROOT/tests/support/check.sh"

ln -s "$ROOT/make" .
export CACHE="$PWD/cache" CACHE_LIMIT_MB=1

# step RESULT COMMAND: the command also counts its runs.
step() {
    "$ROOT/compiler/upstream/cached" "$1" log input -- sh -c "echo >>runs; $2"
}
runs() {
    wc -l <runs
}
# shellcheck disable=SC2016
copy='cp input "$OUT/file"'

echo one >input
step a/x "$copy" &
step b/x "$copy"
wait $!
equal "$(runs) $(cat a/x/file) $(cat b/x/file)" '1 one one'

echo two >input
step a/x "$copy"
equal "$(runs) $(cat a/x/file)" '2 two'
echo one >input
step a/x "$copy"
equal "$(runs) $(cat a/x/file)" '2 one'

refuses 'the last words' step a/y "$copy; echo the last words; false"
refuses 'the last words' step a/y "$copy; echo the last words; false"
[ ! -e a/y ] || fail 'a failed step left a result'
refuses 'changed while it was built' step a/y 'echo more >>input'

# Two of these do not fit the limit, so the older one goes.
big="head -c 700000 /dev/urandom >\"\$OUT/file\""
step a/old "$big"
step a/new "$big"
ls cache/results >entries
matches '^new-' entries
lacks '^old-' entries
