/* Target macros of the CompactRISC CR16C and CR16CPlus.
   SPDX-License-Identifier: GPL-3.0-or-later

   Nearly all of GCC includes this file, so policy that may change belongs
   in a function.  */

#ifndef GCC_CR16_H
#define GCC_CR16_H

/* The driver.  crcc names the libraries, and crld finds the start-up code.  */

#undef STARTFILE_SPEC
#define STARTFILE_SPEC ""
#undef ENDFILE_SPEC
#define ENDFILE_SPEC ""
#undef LIB_SPEC
#define LIB_SPEC ""
#define LIBGCC_SPEC ""

#define TARGET_CPU_CPP_BUILTINS() cr16_cpu_cpp_builtins (pfile)
#define REGISTER_TARGET_PRAGMAS() cr16_register_pragmas ()

/* Storage layout (manual 5.2).  */

#define BITS_BIG_ENDIAN 0
#define BYTES_BIG_ENDIAN 0
#define WORDS_BIG_ENDIAN 0
#define UNITS_PER_WORD 2
#define POINTER_SIZE 32
#define Pmode SImode
#define FUNCTION_MODE QImode

#define CR16_BUS_BITS (TARGET_CR16CPLUS ? 32 : 16)

#define PARM_BOUNDARY 16
#define FUNCTION_BOUNDARY 16
#define STACK_BOUNDARY CR16_BUS_BITS
#define BIGGEST_ALIGNMENT CR16_BUS_BITS
#define MALLOC_ABI_ALIGNMENT CR16_BUS_BITS
#define STRICT_ALIGNMENT 0
#define PCC_BITFIELD_TYPE_MATTERS 1
#define DATA_ALIGNMENT(TYPE, ALIGN) cr16_data_alignment (TYPE, ALIGN)
#define LOCAL_ALIGNMENT(TYPE, ALIGN) cr16_data_alignment (TYPE, ALIGN)

/* Types (manual 7.4 to 7.7).  */

#define SHORT_TYPE_SIZE 16
#define INT_TYPE_SIZE 16
#define LONG_TYPE_SIZE 32
#define LONG_LONG_TYPE_SIZE 64
#define FLOAT_TYPE_SIZE 32
#define DOUBLE_TYPE_SIZE 32
#define LONG_DOUBLE_TYPE_SIZE 32
#define DEFAULT_SIGNED_CHAR 1
#define SIZE_TYPE "long unsigned int"
#define PTRDIFF_TYPE "long int"
#define WCHAR_TYPE "short unsigned int"
#define WCHAR_TYPE_SIZE 16
#define WINT_TYPE "unsigned int"

/* A halved code address may be odd.  */
#define TARGET_PTRMEMFUNC_VBIT_LOCATION ptrmemfunc_vbit_in_delta

/* Registers.  Every hard register has 16 bits, so r12, r13, ra and sp are
   two each.  No instruction can name their high halves: those hold nothing
   on their own, and WORD_REGS leaves them out.

     0-11  r0-r11     16,17  ra     20,21  soft frame pointer
     12,13 r12        18,19  sp     22,23  argument pointer
     14,15 r13                      24     the flags that cmp sets  */

#define FIRST_PSEUDO_REGISTER 25

#define FIXED_REGISTERS                                                       \
  { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1 }
#define CALL_USED_REGISTERS                                                   \
  { 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1 }

#define REG_ALLOC_ORDER                                                       \
  { 0,	1,  2,	3,  4,	5,  6,	7,  8,	9,  10, 11, 12,                       \
    13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24 }
#define ADJUST_REG_ALLOC_ORDER cr16_adjust_reg_alloc_order ()

#define REGISTER_NAMES                                                        \
  { "r0",     "r1",	"r2",	  "r3",	   "r4",    "r5",     "r6",           \
    "r7",     "r8",	"r9",	  "r10",   "r11",   "r12.lo", "r12.hi",       \
    "r13.lo", "r13.hi", "ra.lo",  "ra.hi", "sp.lo", "sp.hi",  "?fp",          \
    "?fp.hi", "?ap",	"?ap.hi", "?flags" }
#define OVERLAPPING_REGISTER_NAMES                                            \
  { { "r12", 12, 2 }, { "r13", 14, 2 }, { "ra", 16, 2 },                      \
    { "r14", 16, 2 }, { "sp", 18, 2 },	{ "r15", 18, 2 } }

enum reg_class
{
  NO_REGS,
  SIBCALL_REGS, /* r0-r5, which no epilogue restores.  */
  PAIR_REGS,	/* r0-r11.  */
  WORD_REGS,	/* All that a 16-bit instruction can name.  */
  CALL_REGS,	/* r0-r13.  */
  GENERAL_REGS,
  ALL_REGS,
  LIM_REG_CLASSES
};

#define N_REG_CLASSES (int) LIM_REG_CLASSES

#define REG_CLASS_NAMES                                                       \
  { "NO_REGS",	 "SIBCALL_REGS", "PAIR_REGS", "WORD_REGS",                    \
    "CALL_REGS", "GENERAL_REGS", "ALL_REGS" }

#define REG_CLASS_CONTENTS                                                    \
  { { 0 },	{ 0x3f },     { 0xfff },    { 0x15fff },                      \
    { 0xffff }, { 0xffffff }, { 0x1ffffff } }

#define REGNO_REG_CLASS(REGNO)                                                \
  ((REGNO) < 6	  ? SIBCALL_REGS                                              \
   : (REGNO) < 12 ? PAIR_REGS                                                 \
   : (REGNO) < 24 ? GENERAL_REGS                                              \
		  : ALL_REGS)

#define BASE_REG_CLASS GENERAL_REGS
#define INDEX_REG_CLASS NO_REGS
#define REGNO_OK_FOR_BASE_P(REGNO) ((REGNO) < 24)
#define REGNO_OK_FOR_INDEX_P(REGNO) 0
/* Indexed addresses are made after register allocation.  With 2, the allocator
   takes the base of "symbol(base)" for an index, and so spills it.  */
#define MAX_REGS_PER_ADDRESS 1

/* Expansion puts any constant address into a register without asking for a
   better form, which the symbols of cr16-based.cc have.  */
#define CONSTANT_ADDRESS_P(X)                                                 \
  (CONSTANT_P (X) && !CONST_DOUBLE_P (X)                                      \
   && !targetm.cannot_force_const_mem (Pmode, X))

#define HARD_REGNO_RENAME_OK(FROM, TO) cr16_hard_regno_rename_ok (TO)
#define HARD_REGNO_CALLER_SAVE_MODE(REGNO, NREGS, MODE)                       \
  ((MODE) == VOIDmode ? choose_hard_reg_mode (REGNO, NREGS, NULL) : (MODE))

/* The stack; cr16-frame.cc draws the frame.  */

#define STACK_GROWS_DOWNWARD 1
#define FRAME_GROWS_DOWNWARD 1
#define ACCUMULATE_OUTGOING_ARGS 1
#define FIRST_PARM_OFFSET(FNDECL) 0

#define STACK_POINTER_REGNUM 18
#define HARD_FRAME_POINTER_REGNUM 14
#define FRAME_POINTER_REGNUM 20
#define ARG_POINTER_REGNUM 22
#define STATIC_CHAIN_REGNUM 12

#define ELIMINABLE_REGS                                                       \
  {                                                                           \
    { ARG_POINTER_REGNUM, STACK_POINTER_REGNUM },                             \
	{ ARG_POINTER_REGNUM, HARD_FRAME_POINTER_REGNUM },                    \
	{ FRAME_POINTER_REGNUM, STACK_POINTER_REGNUM },                       \
    {                                                                         \
      FRAME_POINTER_REGNUM, HARD_FRAME_POINTER_REGNUM                         \
    }                                                                         \
  }
#define INITIAL_ELIMINATION_OFFSET(FROM, TO, OFFSET)                          \
  ((OFFSET) = cr16_initial_elimination_offset (FROM))

#define EXIT_IGNORE_STACK 1
#define EPILOGUE_USES(REGNO) cr16_epilogue_uses (REGNO)
#define RETURN_ADDR_RTX(COUNT, FRAME) cr16_return_addr_rtx (COUNT)

#define TRAMPOLINE_SIZE 16
#define TRAMPOLINE_ALIGNMENT 16

#define FUNCTION_PROFILER(FILE, LABELNO)                                      \
  sorry ("%<-pg%> is not supported; %<crsim%> profiles without it")

/* Calls (manual 5.1).  */

struct cr16_cumulative_args
{
  /* How many of r2-r5 are taken.  */
  int used_regs;
};

#define CUMULATIVE_ARGS struct cr16_cumulative_args
#define INIT_CUMULATIVE_ARGS(CUM, FNTYPE, LIBNAME, FNDECL, N_NAMED)           \
  cr16_init_cumulative_args (&(CUM), FNTYPE)
#define FUNCTION_ARG_REGNO_P(REGNO) IN_RANGE (REGNO, 2, 5)
#define DEFAULT_PCC_STRUCT_RETURN 0

/* Table 4-2: a comparison routine returns 1 or 0.  */
#define FLOAT_LIB_COMPARE_RETURNS_BOOL(MODE, COMPARISON) true

/* Costs.  */

#define MADD_SATURATES 1
#define MASK_BEATS_BRANCH 0
#define CARRYING_BEATS_RELOADING 0
#define COMPARE_ABSORBS_LOAD 0
#define MOVE_MAX 4
#define SLOW_BYTE_ACCESS 0
#define NO_FUNCTION_CSE 1
#define BRANCH_COST(SPEED, PREDICTABLE) cr16_branch_cost ()
#define LOGICAL_OP_NON_SHORT_CIRCUIT 0
#define MOVE_RATIO(SPEED) ((SPEED) ? 13 : 4)
#define CLEAR_RATIO(SPEED) cr16_clear_ratio (SPEED)
#define SET_RATIO(SPEED) cr16_clear_ratio (SPEED)

/* Switch tables hold addresses for speed, and short distances for size.  */

#define CASE_VECTOR_MODE SImode
#define CASE_VECTOR_PC_RELATIVE optimize_size
#define CASE_VECTOR_SHORTEN_MODE(MIN, MAX, BODY)                              \
  cr16_case_vector_mode (MIN, MAX, BODY)
#define ASM_OUTPUT_ADDR_VEC_ELT(FILE, VALUE)                                  \
  fprintf (FILE, "\t.long\t.L%d@c\n", VALUE)
#define ASM_OUTPUT_ADDR_DIFF_ELT(FILE, BODY, VALUE, REL)                      \
  cr16_output_case_distance (FILE, BODY, VALUE, REL)
#undef ASM_OUTPUT_CASE_LABEL
#undef ASM_OUTPUT_BEFORE_CASE_LABEL

/* Assembly output.  */

#define ADJUST_INSN_LENGTH(INSN, LENGTH)                                      \
  ((LENGTH) += cr16_emitted_bytes (INSN))

#define ASM_COMMENT_START "#"
#define ASM_APP_ON "#APP\n"
#define ASM_APP_OFF "#NO_APP\n"
#define GLOBAL_ASM_OP "\t.globl\t"
#define TEXT_SECTION_ASM_OP "\t.text"
#define DATA_SECTION_ASM_OP "\t.data"
#define BSS_SECTION_ASM_OP "\t.section\t.bss"
#undef USER_LABEL_PREFIX
#define USER_LABEL_PREFIX "_"
#define LOCAL_LABEL_PREFIX "."

#define ASM_OUTPUT_ALIGN(FILE, LOG)                                           \
  ((LOG) > 0 ? (void) fprintf (FILE, "\t.balign\t%d\n", 1 << (LOG)) : (void) 0)
#define ASM_OUTPUT_ALIGNED_DECL_COMMON(FILE, DECL, NAME, SIZE, ALIGN)         \
  cr16_output_common (FILE, DECL, NAME, SIZE, ALIGN)

/* Start-up runs the lists in .ctor and .dtor, so main need not.  */
#define HAS_INIT_SECTION
#undef CTORS_SECTION_ASM_OP
#undef DTORS_SECTION_ASM_OP
#undef INIT_SECTION_ASM_OP
#undef FINI_SECTION_ASM_OP
#define SUPPORTS_INIT_PRIORITY 1
#define SUPPORTS_SHF_GNU_RETAIN 1

/* DWARF numbers r0-r13, ra and sp from 0 to 15.  */

#define DWARF2_ASM_LINE_DEBUG_INFO 1
#define DWARF2_UNWIND_INFO 0
#define DWARF2_FRAME_INFO 1
#define DWARF_FRAME_REGISTERS 16
#define DEBUGGER_REGNO(REGNO)                                                 \
  ((unsigned) (REGNO) < 12   ? (unsigned) (REGNO)                             \
   : (unsigned) (REGNO) < 20 ? (unsigned) (REGNO) / 2 + 6                     \
			     : INVALID_REGNUM)
#define DWARF_FRAME_RETURN_COLUMN 14
#define INCOMING_RETURN_ADDR_RTX gen_rtx_REG (Pmode, 16)

#endif
