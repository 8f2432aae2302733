/* The CR16C and CR16CPlus target: registers, types and pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-tdep.h"
#include "arch-utils.h"
#include "extract-store-integer.h"
#include "gdbtypes.h"
#include "reggroups.h"
#include "value.h"

struct cr16_gdbarch_tdep : gdbarch_tdep_base
{
  type *psr_type = nullptr;
};

/* "excp bpt".  */
constexpr gdb_byte cr16_break_insn[] = { 0xc8, 0x00 };
using cr16_breakpoint = BP_MANIPULATION (cr16_break_insn);

/* Implement the register_name gdbarch method.  */

static const char *
cr16_register_name (gdbarch *, int regnum)
{
  static const char *const later_names[]
      = { "pc",	  "psr",  "isp",  "usp",   "intbase", "cfg",
	  "r1r0", "r2r1", "r3r2", "r4r3",  "r5r4",    "r6r5",
	  "r7r6", "r8r7", "r9r8", "r10r9", "r11r10" };

  return (regnum < CR16_PC_REGNUM ? cr16_register_names[regnum]
				  : later_names[regnum - CR16_PC_REGNUM]);
}

static type *
cr16_psr_type (gdbarch *arch)
{
  type *&flags = gdbarch_tdep<cr16_gdbarch_tdep> (arch)->psr_type;

  if (flags == nullptr)
    {
      static const char *const names[]
	  = { "C", "T", "L",	 "U", nullptr, "F",
	      "Z", "N", nullptr, "E", "P",     "I" };

      flags = arch_flags_type (arch, "cr16_psr", 16);
      for (size_t bit = 0; bit < ARRAY_SIZE (names); bit++)
	if (names[bit] != nullptr)
	  append_flags_type_flag (flags, bit, names[bit]);
    }
  return flags;
}

/* Implement the register_type gdbarch method.  */

static type *
cr16_register_type (gdbarch *arch, int regnum)
{
  const struct builtin_type *types = builtin_type (arch);

  switch (regnum)
    {
    case CR16_RA_REGNUM:
      return types->builtin_func_ptr;
    /* The pc is not halved, so it must not be a function pointer.  */
    case CR16_PC_REGNUM:
    case CR16_SP_REGNUM:
    case CR16_ISP_REGNUM:
    case CR16_USP_REGNUM:
    case CR16_INTBASE_REGNUM:
      return types->builtin_data_ptr;
    case CR16_PSR_REGNUM:
      return cr16_psr_type (arch);
    case CR16_CFG_REGNUM:
      return types->builtin_uint16;
    default:
      return (regnum < CR16_R12_REGNUM ? types->builtin_int16
				       : types->builtin_int32);
    }
}

/* Implement the register_reggroup_p gdbarch method.  The pairs repeat other
   registers, so only "info all-registers" lists them.  */

static int
cr16_register_reggroup_p (gdbarch *arch, int regnum, const reggroup *group)
{
  if (regnum >= CR16_NUM_REGS)
    return group == all_reggroup;
  return default_register_reggroup_p (arch, regnum, group);
}

/* Implement the pseudo_register_read_value gdbarch method.  */

static value *
cr16_read_pair (gdbarch *, const frame_info_ptr &next_frame, int regnum)
{
  int low = regnum - CR16_NUM_REGS;

  return pseudo_from_concat_raw (next_frame, regnum, low, low + 1);
}

/* Implement the pseudo_register_write gdbarch method.  */

static void
cr16_write_pair (gdbarch *, const frame_info_ptr &next_frame, int regnum,
		 gdb::array_view<const gdb_byte> bytes)
{
  int low = regnum - CR16_NUM_REGS;

  pseudo_to_concat_raw (next_frame, bytes, low, low + 1);
}

/* Implement the dwarf2_reg_to_regnum gdbarch method.  */

static int
cr16_dwarf2_reg_to_regnum (gdbarch *, int number)
{
  return number >= 0 && number <= CR16_SP_REGNUM ? number : -1;
}

/* Return by how many bits the addresses in a pointer of POINTER_TYPE are
   shifted: those of code are halved (manual 6.5).  */

static int
cr16_pointer_shift (type *pointer_type)
{
  type *target = check_typedef (pointer_type->target_type ());

  return (target->code () == TYPE_CODE_FUNC
	  || target->code () == TYPE_CODE_METHOD);
}

/* Implement the pointer_to_address gdbarch method.  */

static CORE_ADDR
cr16_pointer_to_address (gdbarch *, type *pointer_type, const gdb_byte *bytes)
{
  return (extract_unsigned_integer (bytes, pointer_type->length (),
				    BFD_ENDIAN_LITTLE)
	  << cr16_pointer_shift (pointer_type));
}

/* Implement the address_to_pointer gdbarch method.  */

static void
cr16_address_to_pointer (gdbarch *, type *pointer_type, gdb_byte *bytes,
			 CORE_ADDR address)
{
  store_unsigned_integer (bytes, pointer_type->length (), BFD_ENDIAN_LITTLE,
			  address >> cr16_pointer_shift (pointer_type));
}

/* Implement the program_breakpoint_here_p gdbarch method.  Most uses of "excp
   bpt" are requests for virtual I/O, which GDB must never skip.  */

static bool
cr16_program_breakpoint_here_p (gdbarch *, CORE_ADDR)
{
  return false;
}

static void
cr16_init_types (gdbarch *arch)
{
  set_gdbarch_int_bit (arch, 16);
  set_gdbarch_long_bit (arch, 32);
  set_gdbarch_ptr_bit (arch, 32);
  set_gdbarch_double_bit (arch, 32);
  set_gdbarch_double_format (arch, floatformats_ieee_single);
  set_gdbarch_long_double_bit (arch, 32);
  set_gdbarch_long_double_format (arch, floatformats_ieee_single);

  set_gdbarch_pointer_to_address (arch, cr16_pointer_to_address);
  set_gdbarch_address_to_pointer (arch, cr16_address_to_pointer);
  /* A halved address has no spare bit to mark a virtual member function.  */
  set_gdbarch_vbit_in_delta (arch, 1);
}

static gdbarch *
cr16_gdbarch_init (gdbarch_info info, gdbarch_list *arches)
{
  arches = gdbarch_list_lookup_by_info (arches, &info);
  if (arches != nullptr)
    return arches->gdbarch;

  gdbarch *arch
      = gdbarch_alloc (&info, gdbarch_tdep_up (new cr16_gdbarch_tdep));

  set_gdbarch_num_regs (arch, CR16_NUM_REGS);
  set_gdbarch_num_pseudo_regs (arch, CR16_NUM_PAIRS);
  set_gdbarch_sp_regnum (arch, CR16_SP_REGNUM);
  set_gdbarch_pc_regnum (arch, CR16_PC_REGNUM);
  set_gdbarch_register_name (arch, cr16_register_name);
  set_gdbarch_register_type (arch, cr16_register_type);
  set_gdbarch_register_reggroup_p (arch, cr16_register_reggroup_p);
  set_gdbarch_pseudo_register_read_value (arch, cr16_read_pair);
  set_gdbarch_pseudo_register_write (arch, cr16_write_pair);
  set_gdbarch_dwarf2_reg_to_regnum (arch, cr16_dwarf2_reg_to_regnum);

  set_gdbarch_breakpoint_kind_from_pc (arch, cr16_breakpoint::kind_from_pc);
  set_gdbarch_sw_breakpoint_from_kind (arch, cr16_breakpoint::bp_from_kind);
  set_gdbarch_program_breakpoint_here_p (arch, cr16_program_breakpoint_here_p);

  cr16_init_types (arch);
  cr16_init_calls (arch);
  cr16_init_frames (arch);
  return arch;
}

void _initialize_cr16_tdep ();
void
_initialize_cr16_tdep ()
{
  gdbarch_register (bfd_arch_cr16, cr16_gdbarch_init);
}
