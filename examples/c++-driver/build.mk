# SPDX-License-Identifier: BSD-2-Clause

lint-flags.examples/c++-driver/driver.cc := -Iboards/sc14441/include
