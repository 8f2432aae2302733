/* Data models and addressing modes of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later

   An address is one of

     constant             24 bits, or 20 where that is known to reach
     base + displacement  0 to 0xfffff, a near symbol, or a variable's distance
			  from its base (cr16-based.cc)
     index + base + displacement

   The last needs r12 or r13 and certain pairs, so it is made only from hard
   registers.  Negative displacements are never used: sources disagree on
   their encoding.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"

static const HOST_WIDE_INT near_end = 0xf0000;
static const HOST_WIDE_INT io_window = 0xff0000;
static const HOST_WIDE_INT standard_end = 0x1000000;
static const HOST_WIDE_INT max_displacement = 0xfffff;

/* The data model that says where variable or constant DECL lies.  */

cr16_model
cr16_model_of (const_tree decl)
{
  if (!VAR_P (decl))
    return cr16_data_model;

  tree attributes = DECL_ATTRIBUTES (decl);
  if (lookup_attribute ("near", attributes))
    return CR16_MODEL_NEAR;
  /* On CR16C, the standard model reaches everything.  */
  if (lookup_attribute ("far", attributes))
    return TARGET_CR16CPLUS ? CR16_MODEL_FAR : CR16_MODEL_STANDARD;
  if (tree model = lookup_attribute ("cr16 model", attributes))
    return (cr16_model) tree_to_shwi (TREE_VALUE (TREE_VALUE (model)));
  return cr16_data_model;
}

/* Implement TARGET_ENCODE_SECTION_INFO.  */

void
cr16_encode_section_info (tree decl, rtx rtl, int first)
{
  default_encode_section_info (decl, rtl, first);
  if (TREE_CODE (decl) == FUNCTION_DECL || !MEM_P (rtl)
      || !SYMBOL_REF_P (XEXP (rtl, 0)))
    return;

  if (cr16_based_decl_p (decl))
    {
      SYMBOL_REF_FLAGS (XEXP (rtl, 0)) |= CR16_SYMBOL_BASED | CR16_SYMBOL_FAR;
      return;
    }

  cr16_model model = cr16_model_of (decl);
  if (model == CR16_MODEL_NEAR)
    SYMBOL_REF_FLAGS (XEXP (rtl, 0)) |= CR16_SYMBOL_NEAR;
  if (model == CR16_MODEL_FAR)
    SYMBOL_REF_FLAGS (XEXP (rtl, 0)) |= CR16_SYMBOL_FAR;
}

/* True if X is the address of code, plus any offset.  Its value at run time
   is halved.  */

bool
cr16_code_address_p (rtx x)
{
  rtx offset;
  split_const (x, &x, &offset);
  return LABEL_REF_P (x) || (SYMBOL_REF_P (x) && SYMBOL_REF_FUNCTION_P (x));
}

/* If X is a data symbol plus an offset that keeps it in the range of the
   symbol's model, return the symbol.  */

static rtx
data_symbol (rtx x)
{
  rtx offset;
  split_const (x, &x, &offset);
  if (!SYMBOL_REF_P (x) || SYMBOL_REF_FUNCTION_P (x))
    return NULL_RTX;
  if (IN_RANGE (INTVAL (offset), 0, 255)
      || offset_within_block_p (x, INTVAL (offset)))
    return x;
  return NULL_RTX;
}

/* True if constant X is known to fit a 20-bit absolute address.  */

bool
cr16_near_address_p (rtx x)
{
  if (CONST_INT_P (x))
    return (IN_RANGE (INTVAL (x), 0, near_end - 1)
	    || IN_RANGE (INTVAL (x), io_window, standard_end - 1));
  rtx symbol = data_symbol (x);
  return symbol && (SYMBOL_REF_FLAGS (symbol) & CR16_SYMBOL_NEAR);
}

/* True if constant X may be written as a 20-bit immediate.  A near module
   may take the address of something that another defines, such as a symbol
   of the linker script, wherever that lies; the linker shortens those.  */

bool
cr16_near_immediate_p (rtx x)
{
  return (!CONST_INT_P (x) && cr16_near_address_p (x)
	  && !SYMBOL_REF_EXTERNAL_P (data_symbol (x)));
}

/* Implement TARGET_LEGITIMATE_CONSTANT_P.  */

bool
cr16_legitimate_constant_p (machine_mode mode, rtx x)
{
  if (CONST_SCALAR_INT_P (x) || CONST_DOUBLE_P (x))
    return true;
  if (cr16_based_symbol_p (x))
    return false;
  if (rtx target = cr16_based_target (x))
    x = target;
  rtx offset;
  split_const (x, &x, &offset);
  return (SYMBOL_REF_P (x) || LABEL_REF_P (x)) && GET_MODE_SIZE (mode) == 4;
}

static bool
base_p (rtx x, bool strict)
{
  if (GET_MODE (x) != Pmode)
    return false;
  if (SUBREG_P (x) && !strict)
    x = SUBREG_REG (x);
  return REG_P (x) && (!strict || REGNO_OK_FOR_BASE_P (REGNO (x)));
}

static bool
index_p (rtx x)
{
  return REG_P (x) && (REGNO (x) == R12_REGNUM || REGNO (x) == R13_REGNUM);
}

static bool
indexed_pair_p (rtx x)
{
  const unsigned first_registers = 0x57d; /* r0, r2-r6, r8 and r10.  */
  return REG_P (x) && REGNO (x) < R12_REGNUM
	 && (first_registers >> REGNO (x)) & 1;
}

/* Take address X apart.  A part that it lacks is null, but for the
   displacement, which is zero.  */

cr16_address::cr16_address (rtx x)
    : index (NULL_RTX), base (x), displacement (const0_rtx)
{
  if (CONSTANT_P (x))
    {
      base = NULL_RTX;
      displacement = x;
      return;
    }
  if (GET_CODE (x) == PLUS && CONSTANT_P (XEXP (x, 1)))
    {
      base = XEXP (x, 0);
      displacement = XEXP (x, 1);
    }
  if (GET_CODE (base) == PLUS)
    {
      index = XEXP (base, 0);
      base = XEXP (base, 1);
    }
}

/* True if the address is best written as [r12]abs20.  */

bool
cr16_address::indexed_absolute_p () const
{
  if (index || !base || !index_p (base) || cr16_based_target (displacement))
    return false;
  return (!CONST_INT_P (displacement)
	  || IN_RANGE (INTVAL (displacement), 0x10000, near_end - 1));
}

/* True if BASE will be replaced by sp or r13 plus an offset.  */

static bool
eliminable_p (rtx base)
{
  return (base == frame_pointer_rtx || base == arg_pointer_rtx
	  || (REG_P (base) && VIRTUAL_REGISTER_P (base)));
}

bool
cr16_valid_address_p (rtx x, bool strict)
{
  cr16_address parts (x);
  rtx displacement = parts.displacement;

  if (!parts.base)
    {
      if (CONST_INT_P (displacement))
	return IN_RANGE (INTVAL (displacement), 0, standard_end - 1);
      rtx symbol = data_symbol (displacement);
      return symbol && !(SYMBOL_REF_FLAGS (symbol) & CR16_SYMBOL_FAR);
    }

  if (!base_p (parts.base, strict))
    return false;
  if (parts.index
      && !(epilogue_completed && index_p (parts.index)
	   && indexed_pair_p (parts.base)))
    return false;
  if (rtx target = cr16_based_target (displacement))
    return !parts.index && data_symbol (target);
  if (!CONST_INT_P (displacement))
    return cr16_near_address_p (displacement);
  if (eliminable_p (parts.base) && !strict)
    return true;
  return IN_RANGE (INTVAL (displacement), 0, max_displacement);
}

/* Implement TARGET_LEGITIMIZE_ADDRESS.  Accesses to one far object can share
   the register that holds its address.  */

rtx
cr16_legitimize_address (rtx x, rtx, machine_mode)
{
  if (cr16_based_symbol_p (x))
    return cr16_based_address (x);

  /* Add an index to the base, and keep the array's distance as displacement.  */
  cr16_address parts (x);
  if (parts.index && cr16_based_target (parts.displacement))
    {
      /* The first term is overwritten, so it should not be the base.  */
      if (REG_P (parts.index) && HARD_REGISTER_P (parts.index))
	std::swap (parts.index, parts.base);
      rtx sum = gen_rtx_PLUS (Pmode, parts.index, parts.base);
      return gen_rtx_PLUS (Pmode,
			   force_reg (Pmode, force_operand (sum, NULL_RTX)),
			   parts.displacement);
    }

  rtx symbol, offset;
  split_const (x, &symbol, &offset);
  if (SYMBOL_REF_P (symbol) && IN_RANGE (INTVAL (offset), 1, 0xffff))
    return plus_constant (Pmode, force_reg (Pmode, symbol), INTVAL (offset));
  return x;
}

/* The size of an instruction that accesses MODE at address X.  MOVES_REGISTER
   says that it loads or stores a register; the others lack the 2-byte forms,
   but for a bare base.  */

int
cr16_address_bytes (rtx x, machine_mode mode, bool moves_register)
{
  cr16_address parts (x);

  if (!parts.base)
    return cr16_near_address_p (x) ? 4 : 6;
  if (parts.indexed_absolute_p ())
    return 4;
  if (!CONST_INT_P (parts.displacement))
    return 6;

  HOST_WIDE_INT offset = INTVAL (parts.displacement);
  if (parts.index)
    return offset == 0 && moves_register ? 2 : offset < 0x4000 ? 4 : 6;
  /* The frame is not laid out yet; most of it is usually close to sp.  */
  if (eliminable_p (parts.base))
    return moves_register ? 2 : 4;
  if (offset == 0)
    return 2;
  if (moves_register
      && (mode == QImode ? IN_RANGE (offset, 0, 13)
			 : IN_RANGE (offset, 0, 26) && offset % 2 == 0))
    return 2;
  return IN_RANGE (offset, 0, 0xffff) ? 4 : 6;
}
