/* SPDX-License-Identifier: BSD-2-Clause */
/* What crld makes of a hook that nobody defines, or of a step with nothing to do. */
#include <machine/routine.h>

FUNC(__no_step)
	jump	(ra)
END(__no_step)
