# shellcheck shell=sh disable=SC2016
# SPDX-License-Identifier: BSD-2-Clause
# Fuzzes the remote protocol, from a fixed seed, within the given limit.
# test: host -runs=5000
# test-long: host timeout=3600 -max_total_time=600
. "$ROOT/tests/support/check.sh"

mkdir corpus
for packet in qSupported '?' g G0000 P10=02000000 m0,8 M100,2:1234 Z0,2,2 Z2,100,2 z0,2,2 \
    'S05;2' qRcmd,7374617473 qRcmd,7265736574 D; do
    printf '$QStartNoAckMode#b0+$%s#00$s#00-$c#00\003' "$packet" >"$(mktemp -p corpus)"
done
"$ROOT/build/tests/gdb-fuzz" -seed=1 -max_len=5000 -close_fd_mask=3 "$1" corpus </dev/null 2>log ||
    fail "$(tail -n 60 log)"
matches '^Done [0-9]+ runs' log
grep '^Done' log
