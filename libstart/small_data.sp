/* SPDX-License-Identifier: BSD-2-Clause */
/* Sets the base register of the small-data model.  Linked only when there is such data. */
#include <machine/routine.h>

FUNC(__step_small_data)
	movd	$__SMALL_DATA_START, (r12)
	jump	(ra)
END(__step_small_data)
