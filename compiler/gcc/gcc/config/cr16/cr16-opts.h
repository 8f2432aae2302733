/* Option types of the CR16C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_OPTS_H
#define GCC_CR16_OPTS_H

/* The values are those of the ABI record.  */
enum cr16_model
{
  CR16_MODEL_STANDARD = 1,
  CR16_MODEL_NEAR,
  CR16_MODEL_FAR
};

#endif
