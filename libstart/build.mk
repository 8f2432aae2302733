# SPDX-License-Identifier: BSD-2-Clause
$(call add-to-archive,libstart.a,$(sort $(wildcard libstart/*.sp libstart/init/*.sp libstart/vectors/*.sp)))
$(call add-to-archive,libbare.a,$(sort $(wildcard libstart/bare/*.c libstart/bare/*.sp)))
$(call install-tree,include,libstart/include)
$(call install-tree,src/libstart,libstart)
