# SPDX-License-Identifier: BSD-2-Clause

lint-flags.examples/uart-echo/uart_sc14441.c := -Iboards/sc14441/include
