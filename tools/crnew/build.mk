# SPDX-License-Identifier: BSD-2-Clause
$(call install-file,bin/crnew,tools/crnew/crnew)
$(call install-tree,src/project,tools/crnew/project)
