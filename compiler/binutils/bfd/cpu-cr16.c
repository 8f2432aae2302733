/* BFD's description of the CR16C architecture.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "bfd.h"
#include "libbfd.h"
#include "opcode/cr16.h"

/* Zero is an undefined instruction, so gaps in code get nops.  */

static void *
cr16_fill (bfd_size_type count, bool is_big_endian, bool is_code)
{
  void *fill = bfd_arch_default_fill (count, is_big_endian, is_code);

  if (fill != NULL && is_code)
    cr16_fill_with_nops (fill, count);
  return fill;
}

const bfd_arch_info_type bfd_cr16_arch
    = { .bits_per_word = 16,
	.bits_per_address = 32,
	.bits_per_byte = 8,
	.arch = bfd_arch_cr16,
	.mach = bfd_mach_cr16,
	.arch_name = "cr16",
	.printable_name = "cr16",
	.section_align_power = 1,
	.the_default = true,
	.compatible = bfd_default_compatible,
	.scan = bfd_default_scan,
	.fill = cr16_fill };
