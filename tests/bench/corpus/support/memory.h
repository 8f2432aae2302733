/* SPDX-License-Identifier: BSD-2-Clause */
/* spandsp includes this old name of <string.h>. */
#include <string.h>
