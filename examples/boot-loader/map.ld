/* SPDX-License-Identifier: BSD-2-Clause */
/* What the boot loader and the application agree on. */
_application_header = 0x4000;
_boot_count = 0x40000;
