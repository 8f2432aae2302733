# SPDX-License-Identifier: GPL-3.0-or-later
# ld's genscripts.sh reads these.
# shellcheck disable=SC2034
SCRIPT_NAME=elf32cr16
TEMPLATE_NAME=elf
EXTRA_EM_FILE=cr16elf
OUTPUT_FORMAT="elf32-cr16"
ARCH=cr16
EMBEDDED=yes
DYNAMIC_LINK=false
