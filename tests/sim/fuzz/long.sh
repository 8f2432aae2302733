#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test-long: host sets=lib16c_O timeout=3600
FUZZ_LIMIT=-max_total_time=600 exec sh "$HERE/run.sh"
