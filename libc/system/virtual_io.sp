/* SPDX-License-Identifier: BSD-2-Clause */
/* The only way from libc to the debugger; a board without one replaces it.
   In: r0 = service, r1-r5 = arguments.  Out: the result in r0 or (r1,r0), which is -1 after a
   failure, and then r4 = errno. */
#include <machine/routine.h>

FUNC(__virtual_io)
	excp	bpt
	jump	(ra)
END(__virtual_io)
