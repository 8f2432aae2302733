/* The GCC headers that every file of the CR16C back end needs.  Include it
   after config.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_SYSTEM_H
#define GCC_CR16_SYSTEM_H

#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "cfghooks.h"
#include "df.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "insn-config.h"
#include "regs.h"
#include "emit-rtl.h"
#include "recog.h"
#include "optabs.h"
#include "diagnostic-core.h"
#include "output.h"
#include "explow.h"
#include "expmed.h"
#include "expr.h"
#include "varasm.h"
#include "cfgrtl.h"
#include "predict.h"
#include "tree-pass.h"

#endif
