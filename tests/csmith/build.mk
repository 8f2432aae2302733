# SPDX-License-Identifier: BSD-2-Clause

TEST_NEEDS += $(call packages,csmith libcsmith-dev) $(call ready,$(DEFAULT_SET))
