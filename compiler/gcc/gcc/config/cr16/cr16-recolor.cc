/* Move values to other hard registers, to remove copies and saves.
   SPDX-License-Identifier: GPL-3.0-or-later

   IRA cannot tie a word to the high half of a pair, and pairs at any offset
   leave it many copies.  This pass groups each value with those that must lie
   beside it, then tries shifting groups so that copies become no-ops, pushing
   aside what is in the way.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "cr16-system.h"
#include "rtl-iter.h"

namespace
{

const int reg_count = SP_REGNUM;
const int nobody = -1;

/* A hard register at one point of the program.  The other registers' owners at
   that point lie beside its own.  */
struct cell
{
  int *owner;
  int regno;
};

/* A register operand.  */
struct operand
{
  rtx_insn *insn;
  rtx *where;
  int value;
};

/* A move between registers that IRA put DISTANCE apart.  If INDEX, it is
   instead an addition that goes away if SOURCE is in r12 or r13, and DEST
   stands for r12.  */
struct copy
{
  int source, dest, distance, weight;
  bool index;
};

/* A value is what one register holds from its definitions to its uses.  The
   first value of a group stands for all of it.  */

struct value
{
  int leader;
  bool pinned;
  /* How far the group has moved from where IRA put it.  */
  int shift;
  /* Bit N is set if every operand can be named after a shift of N - 18.  */
  uint64_t shifts;
  vec<cell> cells;
  vec<int> copies;
};

class recolorer
{
public:
  ~recolorer ();
  void run ();

private:
  int new_value ();
  int group (int);
  void unite (int, int);
  void add_row (const int *, unsigned);
  void scan_insn (rtx_insn *, int *, unsigned, unsigned);
  void scan_block (basic_block, int *, int *);
  void scan ();

  void lift (int);
  void place (int, int);
  bool fits_p (int, int, vec<int> *);
  bool needed_p (const copy &);
  int cost (int);
  int cost (const vec<int> &);
  bool rearrange (vec<int> &, int, int, int);
  bool coalesce (int, int);
  void vacate (int);
  void rewrite ();

  auto_vec<value> m_values;
  auto_vec<int> m_rows;
  auto_vec<operand> m_operands, m_debug_operands;
  auto_vec<copy> m_copies;
  unsigned m_usable = 0;
  /* Steps left, so that time stays linear in the function's size.  */
  long m_budget = 0;
};

recolorer::~recolorer ()
{
  for (value &each : m_values)
    {
      each.cells.release ();
      each.copies.release ();
    }
}

int
recolorer::new_value ()
{
  int id = m_values.length ();
  m_values.safe_push ({ id, false, 0, ~UINT64_C (0), vNULL, vNULL });
  return id;
}

int
recolorer::group (int id)
{
  while (m_values[id].leader != id)
    id = m_values[id].leader = m_values[m_values[id].leader].leader;
  return id;
}

void
recolorer::unite (int a, int b)
{
  a = group (a);
  b = group (b);
  m_values[b].leader = a;
  m_values[a].pinned |= m_values[b].pinned;
}

/* Note a point at which the registers in LIVE hold the values in HELD.  */

void
recolorer::add_row (const int *held, unsigned live)
{
  m_rows.safe_grow (m_rows.length () + reg_count);
  int *row = m_rows.end () - reg_count;
  for (int regno = 0; regno < reg_count; regno++)
    row[regno] = live >> regno & 1 ? held[regno] : nobody;
}

/* The shifts, as in struct value, after which REG is still in RCLASS.  */

uint64_t
allowed_shifts (rtx reg, reg_class rclass)
{
  uint64_t shifts = 0;
  for (int regno = 0; regno < reg_count; regno++)
    if (targetm.hard_regno_mode_ok (regno, GET_MODE (reg))
	&& in_hard_reg_set_p (reg_class_contents[rclass], GET_MODE (reg),
			      regno))
      shifts |= UINT64_C (1) << (regno - REGNO (reg) + reg_count);
  return shifts;
}

/* True if INSN adds a register to a pair that the next insn uses as an address,
   and perhaps for nothing else.  */

bool
forms_address_p (rtx_insn *insn)
{
  rtx add = PATTERN (insn);
  if (GET_CODE (add) != SET || GET_CODE (SET_SRC (add)) != PLUS
      || !REG_P (SET_DEST (add)) || GET_MODE (SET_DEST (add)) != Pmode
      || !REG_P (XEXP (SET_SRC (add), 1))
      || REGNO (XEXP (SET_SRC (add), 1)) >= reg_count)
    return false;

  rtx_insn *next = next_nonnote_nondebug_insn_bb (insn);
  rtx access = next && NONJUMP_INSN_P (next) ? PATTERN (next) : NULL_RTX;
  if (!access || GET_CODE (access) != SET)
    return false;
  rtx mem = MEM_P (SET_DEST (access)) ? SET_DEST (access) : SET_SRC (access);
  return MEM_P (mem) && rtx_equal_p (XEXP (mem, 0), SET_DEST (add));
}

/* Scan INSN.  HELD gives each register's value, and is brought up to date.
   BEFORE and AFTER are the live registers.  */

void
recolorer::scan_insn (rtx_insn *insn, int *held, unsigned before,
		      unsigned after)
{
  bool movable = !CALL_P (insn) && recog_memoized (insn) >= 0;
  int old[reg_count];
  memcpy (old, held, sizeof old);

  df_ref ref;
  FOR_EACH_INSN_DEF (ref, insn)
    if (DF_REF_REGNO (ref) < reg_count)
      {
	held[DF_REF_REGNO (ref)] = new_value ();
	after |= 1u << DF_REF_REGNO (ref);
      }

  const operand_alternative *alternative = NULL;
  if (movable)
    {
      extract_constrain_insn (insn);
      preprocess_constraints (insn);
      alternative = which_op_alt ();
    }

  auto note = [&] (df_ref each, const int *values)
    {
      unsigned regno = DF_REF_REGNO (each);
      if (regno >= reg_count)
	return;
      rtx *where = DF_REF_LOC (each);
      if (!movable || !where || !REG_P (*where))
	{
	  m_values[group (values[regno])].pinned = true;
	  return;
	}
      unite (values[REGNO (*where)], values[regno]);
      if (regno != REGNO (*where))
	return;

      reg_class rclass = GENERAL_REGS;
      for (int i = 0; i < recog_data.n_operands; i++)
	if (recog_data.operand_loc[i] == where)
	  {
	    rclass = alternative_class (alternative, i);
	    if (alternative[i].matches >= 0)
	      unite (old[regno], held[regno]);
	    else if (alternative[i].earlyclobber && alternative[i].matched < 0)
	      m_values[group (held[regno])].pinned = true;
	  }
      m_values[values[regno]].shifts &= allowed_shifts (*where, rclass);
      m_operands.safe_push ({ insn, where, values[regno] });
    };
  FOR_EACH_INSN_USE (ref, insn)
    note (ref, old);
  FOR_EACH_INSN_DEF (ref, insn)
    note (ref, held);

  add_row (old, before);
  add_row (held, after);

  rtx set = PATTERN (insn);
  int weight = REG_FREQ_FROM_BB (BLOCK_FOR_INSN (insn));
  if (movable && GET_CODE (set) == SET && REG_P (SET_DEST (set))
      && REG_P (SET_SRC (set)) && REGNO (SET_DEST (set)) < reg_count
      && REGNO (SET_SRC (set)) < reg_count)
    {
      int source = REGNO (SET_SRC (set)), dest = REGNO (SET_DEST (set));
      m_copies.safe_push (
	  { old[source], held[dest], dest - source, weight, false });
    }
  else if (movable && forms_address_p (insn))
    {
      int regno = REGNO (XEXP (SET_SRC (set), 1)), r12 = new_value ();
      m_values[r12].pinned = true;
      m_copies.safe_push (
	  { old[regno], r12, R12_REGNUM - regno, weight, true });
    }
}

/* Scan BB, and say what the registers hold at its ENTRY and its EXIT.  */

void
recolorer::scan_block (basic_block bb, int *entry, int *exit)
{
  unsigned live = 0;
  for (int regno = 0; regno < reg_count; regno++)
    live |= bitmap_bit_p (DF_LR_OUT (bb), regno) << regno;

  auto_vec<unsigned> live_after;
  auto bit = [] (df_ref ref)
    { return DF_REF_REGNO (ref) < reg_count ? 1u << DF_REF_REGNO (ref) : 0; };
  rtx_insn *insn;
  df_ref ref;
  FOR_BB_INSNS_REVERSE (bb, insn)
    if (NONDEBUG_INSN_P (insn))
      {
	live_after.safe_push (live);
	FOR_EACH_INSN_DEF (ref, insn)
	  live &= ~bit (ref);
	FOR_EACH_INSN_USE (ref, insn)
	  live |= bit (ref);
      }

  for (int regno = 0; regno < reg_count; regno++)
    entry[regno] = exit[regno] = new_value ();
  add_row (entry, live);

  FOR_BB_INSNS (bb, insn)
    if (NONDEBUG_INSN_P (insn))
      {
	scan_insn (insn, exit, live, live_after.last ());
	live = live_after.pop ();
      }
    else if (DEBUG_BIND_INSN_P (insn))
      {
	subrtx_ptr_iterator::array_type array;
	FOR_EACH_SUBRTX_PTR (iter, array, &INSN_VAR_LOCATION_LOC (insn),
			     NONCONST)
	  if (REG_P (**iter) && END_REGNO (**iter) <= reg_count)
	    for (unsigned regno = REGNO (**iter); regno < END_REGNO (**iter);
		 regno++)
	      m_debug_operands.safe_push (
		  { insn, *iter, live >> regno & 1 ? exit[regno] : nobody });
      }
}

void
recolorer::scan ()
{
  auto_vec<int> entries, exits;
  entries.safe_grow (last_basic_block_for_fn (cfun) * reg_count);
  exits.safe_grow (entries.length ());

  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    scan_block (bb, &entries[bb->index * reg_count],
		&exits[bb->index * reg_count]);

  FOR_ALL_BB_FN (bb, cfun)
    for (edge e : bb->preds)
      for (int regno = 0; regno < reg_count; regno++)
	if (bitmap_bit_p (DF_LR_IN (bb), regno))
	  {
	    int from = e->src->index * reg_count + regno;
	    int to = bb->index * reg_count + regno;
	    if (e->src->index == ENTRY_BLOCK)
	      m_values[group (entries[to])].pinned = true;
	    else if (bb->index == EXIT_BLOCK)
	      m_values[group (exits[from])].pinned = true;
	    else
	      {
		unite (exits[from], entries[to]);
		m_values[group (entries[to])].pinned
		    |= !!(e->flags & EDGE_COMPLEX);
	      }
	  }

  for (unsigned id = 0; id < m_values.length (); id++)
    m_values[group (id)].shifts &= m_values[id].shifts;
  for (unsigned i = 0; i < m_rows.length (); i++)
    if (m_rows[i] != nobody)
      {
	value &held = m_values[m_rows[i] = group (m_rows[i])];
	cell at = { &m_rows[i], (int) i % reg_count };
	held.pinned |= !(m_usable >> at.regno & 1);
	if (!held.pinned)
	  held.cells.safe_push (at);
      }
  for (unsigned i = 0; i < m_copies.length (); i++)
    for (int *end : { &m_copies[i].source, &m_copies[i].dest })
      m_values[ *end = group (*end)].copies.safe_push (i);
  m_budget = 10L * m_rows.length ();
}

/* Take group ID out of its registers.  */

void
recolorer::lift (int id)
{
  const value &lifted = m_values[id];
  for (const cell &at : lifted.cells)
    at.owner[lifted.shift] = nobody;
  m_budget -= lifted.cells.length ();
}

void
recolorer::place (int id, int shift)
{
  m_values[id].shift = shift;
  for (const cell &at : m_values[id].cells)
    at.owner[shift] = id;
}

/* True if group ID can take SHIFT.  If IN_THE_WAY is not null, a few groups
   may have to give way, and are added to it.  */

bool
recolorer::fits_p (int id, int shift, vec<int> *in_the_way)
{
  if (abs (shift) >= reg_count
      || !(m_values[id].shifts >> (shift + reg_count) & 1))
    return false;

  for (const cell &at : m_values[id].cells)
    {
      m_budget--;
      if (!IN_RANGE (at.regno + shift, 0, reg_count - 1)
	  || !(m_usable >> (at.regno + shift) & 1))
	return false;
      int other = at.owner[shift];
      if (other == nobody || other == id
	  || (in_the_way && in_the_way->contains (other)))
	continue;
      if (!in_the_way || m_values[other].pinned || in_the_way->length () > 5)
	return false;
      in_the_way->safe_push (other);
    }
  return true;
}

bool
recolorer::needed_p (const copy &move)
{
  int apart = m_values[move.source].shift - m_values[move.dest].shift
	      - move.distance;
  return apart != 0 && !(move.index && apart == R13_REGNUM - R12_REGNUM);
}

/* What the copies to and from group ID cost as things stand.  */

int
recolorer::cost (int id)
{
  int total = 0;
  for (int index : m_values[id].copies)
    {
      const copy &move = m_copies[index];
      if (needed_p (move))
	total += move.weight;
    }
  m_budget -= m_values[id].copies.length ();
  return total;
}

/* The same for all of GROUPS, with a copy between two of them counted once.  */

int
recolorer::cost (const vec<int> &groups)
{
  int total = 0;
  for (int id : groups)
    for (int index : m_values[id].copies)
      {
	const copy &move = m_copies[index];
	if (needed_p (move)
	    && (id == move.dest || !groups.contains (move.dest)))
	  total += move.weight;
      }
  return total;
}

/* Give each of GROUPS the best place that is free, but give SHIFT to FIRST if
   it is one of them.  Keep the result if copies cost less than SLACK more.  */

bool
recolorer::rearrange (vec<int> &groups, int first, int shift, int slack)
{
  int limit = cost (groups) + slack;
  auto_vec<int, 8> old_shifts;
  for (int id : groups)
    {
      old_shifts.safe_push (m_values[id].shift);
      lift (id);
    }

  unsigned placed = 0;
  for (int id : groups)
    {
      int best = shift, best_cost = id == first ? 0 : INT_MAX;
      for (int regno = 0; regno < reg_count && id != first; regno++)
	{
	  int trial = m_values[id].shift = regno - m_values[id].cells[0].regno;
	  if (best_cost > 0 && fits_p (id, trial, NULL)
	      && cost (id) < best_cost)
	    {
	      best = trial;
	      best_cost = cost (id);
	    }
	}
      if (best_cost == INT_MAX)
	break;
      place (id, best);
      placed++;
    }
  if (placed == groups.length () && cost (groups) < limit)
    return true;

  while (placed)
    lift (groups[--placed]);
  for (unsigned i = 0; i < groups.length (); i++)
    place (groups[i], old_shifts[i]);
  return false;
}

/* Try giving SHIFT to group ID.  */

bool
recolorer::coalesce (int id, int shift)
{
  auto_vec<int, 8> groups;
  groups.safe_push (id);
  return (!m_values[id].pinned && m_budget > 0 && fits_p (id, shift, &groups)
	  && rearrange (groups, id, shift, 0));
}

/* Try doing without REGNO, which the prologue would have to save.  */

void
recolorer::vacate (int regno)
{
  int count = cr16_wide_regno_p (regno) ? 2 : 1;
  auto_vec<int> groups;
  for (unsigned row = 0; row < m_rows.length (); row += reg_count)
    for (int i = 0; i < count; i++)
      {
	int id = m_rows[row + regno + i];
	if (id == nobody || groups.contains (id))
	  continue;
	if (m_values[id].pinned || groups.length () > 12)
	  return;
	groups.safe_push (id);
      }

  unsigned usable = m_usable;
  int saving
      = (optimize_size
	     ? 1
	     : 2 * count * REG_FREQ_FROM_BB (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  m_usable &= ~(((1u << count) - 1) << regno);
  if (!rearrange (groups, nobody, 0, saving))
    m_usable = usable;
}

rtx
shifted (rtx reg, int shift)
{
  rtx result = gen_raw_REG (GET_MODE (reg), REGNO (reg) + shift);
  ORIGINAL_REGNO (result) = ORIGINAL_REGNO (reg);
  REG_ATTRS (result) = REG_ATTRS (reg);
  REG_POINTER (result) = REG_POINTER (reg);
  return result;
}

void
recolorer::rewrite ()
{
  auto shift_of = [this] (const operand &each)
    { return m_values[group (each.value)].shift; };

  /* An operand that is both read and written is listed twice.  */
  hash_set<rtx *> done;
  for (const operand &each : m_operands)
    if (shift_of (each) && !done.add (each.where))
      validate_change (each.insn, each.where,
		       shifted (*each.where, shift_of (each)), true);
  if (num_validated_changes () == 0 || !apply_change_group ())
    return;

  for (unsigned i = 0; i < m_debug_operands.length ();)
    {
      const operand &each = m_debug_operands[i];
      bool whole = !VAR_LOC_UNKNOWN_P (INSN_VAR_LOCATION_LOC (each.insn));
      for (; i < m_debug_operands.length ()
	     && m_debug_operands[i].where == each.where;
	   i++)
	whole = (whole && m_debug_operands[i].value != nobody
		 && shift_of (m_debug_operands[i]) == shift_of (each));
      if (whole)
	validate_change (each.insn, each.where,
			 shifted (*each.where, shift_of (each)), false);
      else
	cr16_reset_debug_insn (each.insn);
    }
}

void
recolorer::run ()
{
  for (int regno = 0; regno < reg_count; regno++)
    if (cr16_may_clobber_p (regno))
      m_usable |= 1u << regno;
  scan ();

  auto_vec<copy> by_weight;
  by_weight.safe_splice (m_copies);
  by_weight.stablesort (
      [] (const void *a, const void *b, void *)
	{ return ((const copy *) b)->weight - ((const copy *) a)->weight; },
      NULL);

  int entries = REG_FREQ_FROM_BB (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  for (const copy &move : by_weight)
    {
      if (move.source == move.dest || !needed_p (move))
	continue;
      int to_dest = m_values[move.dest].shift + move.distance;
      if (!move.index)
	{
	  if (!coalesce (move.dest,
			 m_values[move.source].shift - move.distance))
	    coalesce (move.source, to_dest);
	  continue;
	}

      /* An index in a loop is worth saving one more register for.  */
      for (int regno : { R12_REGNUM, R13_REGNUM })
	{
	  if (move.weight > 4 * entries && !fixed_regs[regno]
	      && cr16_saves_may_change_p ())
	    m_usable |= 3u << regno;
	  if (coalesce (move.source, to_dest + regno - R12_REGNUM))
	    break;
	}
    }

  if (cr16_saves_may_change_p ())
    {
      /* Filling gaps among the saved registers makes one push of two.  */
      int highest = floor_log2 (m_usable & ((1u << R12_REGNUM) - 1));
      for (int regno = LAST_SCRATCH_REGNUM + 1; regno < highest; regno++)
	m_usable |= !fixed_regs[regno] << regno;
      for (int regno = RA_REGNUM; regno > LAST_SCRATCH_REGNUM;
	   regno -= regno > R12_REGNUM ? 2 : 1)
	if (m_usable >> regno & 1)
	  vacate (regno);
    }

  rewrite ();
}

} // namespace

void
cr16_recolor (void)
{
  recolorer ().run ();
}
