# SPDX-License-Identifier: BSD-2-Clause

lint-flags.tests/cases/size_t_wider_than_int.c := $(LINT_WIDE_TARGET)
