/* SPDX-License-Identifier: BSD-2-Clause */
#ifdef __cplusplus
extern "C"
#endif
    long scale(long value);
