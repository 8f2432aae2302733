/* The boilerplate of a pass of the CR16C back end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_PASS_H
#define GCC_CR16_PASS_H

/* A pass of kind BASE that calls RUN on each function that WANTED accepts.
   RUN returns the TODO flags.  */

template <typename base> class cr16_pass : public base
{
public:
  cr16_pass (gcc::context *context, const char *name, bool (*wanted) (),
	     unsigned (*run) ())
      : base (
	    { std::is_same<base, rtl_opt_pass>::value ? RTL_PASS : GIMPLE_PASS,
	      name, OPTGROUP_NONE, TV_MACH_DEP, 0, 0, 0, 0, 0 },
	    context),
	m_wanted (wanted), m_run (run)
  {
  }

  bool
  gate (function *) final override
  {
    return !m_wanted || m_wanted ();
  }
  unsigned
  execute (function *) final override
  {
    return m_run ();
  }

private:
  bool (*m_wanted) ();
  unsigned (*m_run) ();
};

inline bool
cr16_optimizing_p ()
{
  return optimize > 0;
}

inline bool
cr16_tail_calls_wanted_p ()
{
  return (optimize && flag_optimize_sibling_calls && cr16_plain_function_p ()
	  && !cfun->calls_setjmp && !cfun->has_nonlocal_label);
}

#endif
