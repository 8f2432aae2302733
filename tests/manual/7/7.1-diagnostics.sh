#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A diagnostic reads "file:line:description".
# test: host
. "$ROOT/tests/support/check.sh"

printf '\n\nint x = ;\n' >bad.c
refuses '^bad.c:3: error: ' crcc -c bad.c
refuses '^bad.c:3: error: ' cr++ -c bad.c
refuses '^bad.c:3:9: error: ' crcc -fshow-column -c bad.c
