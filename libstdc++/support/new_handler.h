// SPDX-License-Identifier: BSD-2-Clause
#ifndef NEW_HANDLER_H
#define NEW_HANDLER_H

// Returns false if the program has set none.
bool __call_new_handler();

#endif
