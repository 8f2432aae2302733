# SPDX-License-Identifier: BSD-2-Clause
lint-flags.examples/task-switch/main.c := -Iboards/sim/include
