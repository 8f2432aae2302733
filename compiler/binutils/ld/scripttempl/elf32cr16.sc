# SPDX-License-Identifier: GPL-3.0-or-later
# The built-in script serves only `ld -r', which must keep sections apart.
# A program is laid out by its board's memory.ld and the toolset's sections.ld.
cat <<EOF
OUTPUT_FORMAT("${OUTPUT_FORMAT}")
OUTPUT_ARCH(${ARCH})
EOF
