/* The CR16C calling convention (manual 5.1), for calls from the debugger.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cr16-tdep.h"
#include "extract-store-integer.h"
#include "gdbcore.h"
#include "gdbtypes.h"
#include "regcache.h"
#include "value.h"

/* The size of a register and of a stack slot.  */
constexpr size_t word_size = 2;

static bool
is_aggregate (type *value_type)
{
  return (value_type->code () == TYPE_CODE_STRUCT
	  || value_type->code () == TYPE_CODE_UNION);
}

/* Return VALUE's BYTES, extended to whole words.  */

static gdb::byte_vector
as_words (type *value_type, const gdb_byte *bytes)
{
  gdb::byte_vector words (align_up (value_type->length (), word_size), 0);

  if (value_type->length () == 1 && is_integral_type (value_type))
    store_signed_integer (words, BFD_ENDIAN_LITTLE,
			  unpack_long (value_type, bytes));
  else
    memcpy (words.data (), bytes, value_type->length ());
  return words;
}

static void
write_registers (regcache *registers, int first, const gdb::byte_vector &words)
{
  for (size_t i = 0; i < words.size () / word_size; i++)
    registers->cooked_write (first + i, &words[i * word_size]);
}

/* Return whether a member of AGGREGATE, which starts START bits into the
   argument, would be split between two registers.  */

static bool
splits_a_member (type *aggregate, LONGEST start)
{
  for (unsigned int i = 0; i < aggregate->num_fields (); i++)
    {
      const field &member = aggregate->field (i);
      if (member.is_static ())
	continue;

      type *member_type = check_typedef (member.type ());
      while (member_type->code () == TYPE_CODE_ARRAY)
	member_type = check_typedef (member_type->target_type ());
      LONGEST first = start + member.loc_bitpos ();
      LONGEST bits = (member.bitsize () != 0 ? member.bitsize ()
					     : member_type->length () * 8);

      if (is_aggregate (member_type) ? splits_a_member (member_type, first)
				     : first < 16 && first + bits > 16)
	return true;
    }
  return false;
}

/* Return whether an argument of ARG_TYPE may go in registers.  */

static bool
is_qualified (type *arg_type)
{
  if (!is_aggregate (arg_type))
    return true;
  return (arg_type->length () <= 2 * word_size
	  && type_align (arg_type) >= word_size
	  && !splits_a_member (arg_type, 0));
}

/* Implement the frame_align gdbarch method.  This suits both cores.  */

static CORE_ADDR
cr16_frame_align (gdbarch *, CORE_ADDR sp)
{
  return align_down (sp, 4);
}

static bool
is_variadic (value *function)
{
  type *function_type = check_typedef (function->type ());

  if (function_type->code () == TYPE_CODE_PTR)
    function_type = check_typedef (function_type->target_type ());
  return function_type->has_varargs ();
}

/* Implement the push_dummy_call gdbarch method.  */

static CORE_ADDR
cr16_push_dummy_call (gdbarch *arch, value *function, regcache *registers,
		      CORE_ADDR return_address, int arg_count, value **args,
		      CORE_ADDR sp, function_call_return_method return_method,
		      CORE_ADDR result_address)
{
  int next_register = CR16_FIRST_ARG_REGNUM;
  gdb::byte_vector stacked;

  if (return_method != return_method_normal)
    {
      regcache_cooked_write_unsigned (registers, CR16_R0_REGNUM,
				      result_address & 0xffff);
      regcache_cooked_write_unsigned (registers, CR16_R0_REGNUM + 1,
				      result_address >> 16);
    }

  /* The generic code passes a hidden result address as an argument too.  */
  for (int i = return_method == return_method_hidden_param; i < arg_count; i++)
    {
      type *arg_type = check_typedef (args[i]->type ());
      gdb::byte_vector words
	  = as_words (arg_type, args[i]->contents ().data ());
      int count = words.size () / word_size;

      if (!is_variadic (function) && is_qualified (arg_type)
	  && next_register + count - 1 <= CR16_LAST_ARG_REGNUM)
	{
	  write_registers (registers, next_register, words);
	  next_register += count;
	}
      else
	stacked.insert (stacked.end (), words.begin (), words.end ());
    }

  sp = cr16_frame_align (arch, sp - stacked.size ());
  write_memory (sp, stacked.data (), stacked.size ());
  regcache_cooked_write_unsigned (registers, CR16_SP_REGNUM, sp);
  regcache_cooked_write_unsigned (registers, CR16_RA_REGNUM,
				  return_address >> 1);
  return sp;
}

static gdb::byte_vector
read_result (regcache *registers, size_t size)
{
  gdb::byte_vector words (align_up (size, word_size));

  for (size_t i = 0; i < words.size () / word_size; i++)
    registers->cooked_read (CR16_R0_REGNUM + i, &words[i * word_size]);
  return words;
}

/* Implement the return_value_as_value gdbarch method.  */

static return_value_convention
cr16_return_value (gdbarch *, value *, type *result_type, regcache *registers,
		   value **result, const gdb_byte *new_result)
{
  if (is_aggregate (result_type) || result_type->length () > 4 * word_size)
    {
      if (result != nullptr)
	*result = value_at_non_lval (
	    result_type,
	    extract_unsigned_integer (read_result (registers, 2 * word_size),
				      BFD_ENDIAN_LITTLE));
      return RETURN_VALUE_ABI_RETURNS_ADDRESS;
    }

  if (result != nullptr)
    *result = value_from_contents (
	result_type, read_result (registers, result_type->length ()).data ());
  if (new_result != nullptr)
    write_registers (registers, CR16_R0_REGNUM,
		     as_words (result_type, new_result));
  return RETURN_VALUE_REGISTER_CONVENTION;
}

void
cr16_init_calls (gdbarch *arch)
{
  set_gdbarch_frame_align (arch, cr16_frame_align);
  set_gdbarch_push_dummy_call (arch, cr16_push_dummy_call);
  set_gdbarch_return_value_as_value (arch, cr16_return_value);
}
