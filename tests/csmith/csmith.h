/* SPDX-License-Identifier: BSD-2-Clause */
/* Stands in for Csmith's run-time header, which assumes a 32-bit int and uses printf. */
#ifndef CSMITH_H
#define CSMITH_H

#include <limits.h>
#include <stdint.h>
#include <unistd.h>

#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define FUNC_NAME(name) (safe_##name)
#define UNSAFE_FLOAT
#include <safe_math.h>

/* Csmith lets a narrow value be shifted by up to 31, which is undefined for a 16-bit int. */
#define safe_lshift_func_int8_t_s_s(a, b) (safe_lshift_func_int8_t_s_s)(a, 15 & (b))
#define safe_lshift_func_int8_t_s_u(a, b) (safe_lshift_func_int8_t_s_u)(a, 15 & (b))
#define safe_rshift_func_int8_t_s_s(a, b) (safe_rshift_func_int8_t_s_s)(a, 15 & (b))
#define safe_rshift_func_int8_t_s_u(a, b) (safe_rshift_func_int8_t_s_u)(a, 15 & (b))
#define safe_lshift_func_uint8_t_u_s(a, b) (safe_lshift_func_uint8_t_u_s)(a, 15 & (b))
#define safe_lshift_func_uint8_t_u_u(a, b) (safe_lshift_func_uint8_t_u_u)(a, 15 & (b))
#define safe_rshift_func_uint8_t_u_s(a, b) (safe_rshift_func_uint8_t_u_s)(a, 15 & (b))
#define safe_rshift_func_uint8_t_u_u(a, b) (safe_rshift_func_uint8_t_u_u)(a, 15 & (b))
#define safe_lshift_func_int16_t_s_s(a, b) (safe_lshift_func_int16_t_s_s)(a, 15 & (b))
#define safe_lshift_func_int16_t_s_u(a, b) (safe_lshift_func_int16_t_s_u)(a, 15 & (b))
#define safe_rshift_func_int16_t_s_s(a, b) (safe_rshift_func_int16_t_s_s)(a, 15 & (b))
#define safe_rshift_func_int16_t_s_u(a, b) (safe_rshift_func_int16_t_s_u)(a, 15 & (b))
#define safe_lshift_func_uint16_t_u_s(a, b) (safe_lshift_func_uint16_t_u_s)(a, 15 & (b))
#define safe_lshift_func_uint16_t_u_u(a, b) (safe_lshift_func_uint16_t_u_u)(a, 15 & (b))
#define safe_rshift_func_uint16_t_u_s(a, b) (safe_rshift_func_uint16_t_u_s)(a, 15 & (b))
#define safe_rshift_func_uint16_t_u_u(a, b) (safe_rshift_func_uint16_t_u_u)(a, 15 & (b))

static uint32_t crc32_context = 2166136261UL;

/* An FNV-style hash of every global variable.  It stays out of line, as there are hundreds. */
__attribute__((noipa)) static void add_to_hash(uint64_t value)
{
    crc32_context = (crc32_context ^ (uint32_t)value) * 16777619UL;
    crc32_context = (crc32_context ^ (uint32_t)(value >> 32)) * 16777619UL;
    crc32_context ^= crc32_context >> 15;
}

static void print_hash(uint32_t hash)
{
    char text[9] = { [8] = '\n' };

    for (int i = 7; i >= 0; i--, hash >>= 4)
        text[i] = "0123456789abcdef"[hash & 15];
    if (write(STDOUT_FILENO, text, sizeof text) < 0)
        _exit(1);
}

#define transparent_crc(value, name, verbose) add_to_hash(value)
#define platform_main_end(hash, verbose) print_hash(hash)
#define platform_main_begin()
#define crc32_gentab()
#define printf(...)

#endif
