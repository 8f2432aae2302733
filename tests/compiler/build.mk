# SPDX-License-Identifier: BSD-2-Clause

lint-flags.tests/compiler/values/large-arguments.c := $(LINT_WIDE_TARGET)
