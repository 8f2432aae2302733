/* The parts of the CR16C port that live in the C and C++ front ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_C_H
#define GCC_CR16_C_H

/* In cr16-c-pragmas.cc.  */
extern void cr16_init_pragmas (void);
extern void cr16_check_pragmas (void);

/* In cr16-c-checks.cc.  */
extern bool cr16_reject_implicit_declaration (location_t, tree);
extern void cr16_check_system_calls (void);
extern bool cr16_library_location_p (location_t);

/* While one of these lives, a structure that is defined at the given location
   escapes -fpack-struct=N if it is the library's.  */

class cr16_library_alignment
{
public:
  explicit cr16_library_alignment (location_t);
  ~cr16_library_alignment ();

private:
  unsigned m_saved;
};

#endif
