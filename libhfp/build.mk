# SPDX-License-Identifier: BSD-2-Clause
$(call add-to-archive,libhfp.a,$(filter %.c %.sp,$(call files-under,libhfp)))
