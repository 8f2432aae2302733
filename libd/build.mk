# SPDX-License-Identifier: BSD-2-Clause
$(call add-to-archive,libd.a,$(wildcard libd/*.sp))
