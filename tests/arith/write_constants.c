/* SPDX-License-Identifier: BSD-2-Clause */
/* Writes the tables and constants of libc/math into the current folder. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <mpfr.h>

enum { MOST_TERMS = 6, POINTS = 64, FIRST_ROOT = 64, LAST_ROOT = 256, TWO_OVER_PI_WORDS = 8 };

static void begin(const char *name, const char *preamble)
{
    if (!freopen(name, "w", stdout)) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    printf("/* SPDX-License-Identifier: BSD-2-Clause */\n"
           "/* Written by tests/arith/write_constants.c; see \"make math-constants\". */\n%s\n",
           preamble);
}

static int64_t nearest(long double value, int fraction_bits)
{
    return llroundl(ldexpl(value, fraction_bits));
}

/* Take the nearest multiple of 2^-fraction_bits out of `value`. */
static int64_t take_nearest(long double *value, int fraction_bits)
{
    int64_t part = nearest(*value, fraction_bits);

    *value -= ldexpl(part, -fraction_bits);
    return part;
}

/* The same, rounding down. */
static int64_t take(long double *value, int fraction_bits)
{
    int64_t part = (int64_t)floorl(ldexpl(*value, fraction_bits));

    *value -= ldexpl(part, -fraction_bits);
    return part;
}

static void define(const char *name, int fraction_bits, const char *type, int64_t value)
{
    printf("#define %s_Q%d %s_C(%" PRId64 ")\n", name, fraction_bits, type, value);
}

static long double sine_part(long double u)
{
    return (1 - sinl(sqrtl(u)) / sqrtl(u)) / u;
}

static long double cosine_part(long double u)
{
    return (1 - cosl(sqrtl(u))) / u;
}

static long double arctangent_part(long double u)
{
    return (1 - atanl(sqrtl(u)) / sqrtl(u)) / u;
}

/* The polynomial terms[0] - terms[1] * u + terms[2] * u^2 ... that meets `function` at the
   Chebyshev nodes of [0, end]. */
static void fit(long double (*function)(long double), long double end, int count,
                long double *terms)
{
    long double nodes[MOST_TERMS];

    for (int i = 0; i < count; i++) {
        nodes[i] = -end * (1 + cosl(M_PIl * (2 * i + 1) / (2 * count))) / 2;
        terms[i] = function(-nodes[i]);
    }
    /* Divided differences, then Newton's form multiplied out. */
    for (int order = 1; order < count; order++)
        for (int i = count - 1; i >= order; i--)
            terms[i] = (terms[i] - terms[i - 1]) / (nodes[i] - nodes[i - order]);
    for (int order = count - 2; order >= 0; order--)
        for (int i = order; i < count - 1; i++)
            terms[i] -= nodes[order] * terms[i + 1];
}

static void define_terms(const char *name, long double (*function)(long double),
                         const int fraction_bits[4])
{
    long double terms[MOST_TERMS];

    fit(function, 0.64L, 4, terms);
    for (int i = 0; i < 4; i++) {
        int64_t value = nearest(terms[i], fraction_bits[i]);
        printf("#define %s_%d_Q%d UINT%d_C(%" PRId64 ")\n", name, i, fraction_bits[i],
               value > UINT16_MAX ? 32 : 16, value);
    }
}

static void write_header(void)
{
    begin("constants.h", "#ifndef MATH_CONSTANTS_H\n#define MATH_CONSTANTS_H\n\n"
                         "#include <stdint.h>\n");

    puts("/* A tail is what the constant before it leaves out. */");
    long double rest = M_LN2l;
    define("LN2", 15, "INT16", take_nearest(&rest, 15));
    define("LN2_TAIL", 34, "INT16", nearest(rest, 34));
    rest = M_LN2l;
    define("LN2", 24, "INT32", take_nearest(&rest, 24));
    define("LN2_TAIL", 46, "INT32", nearest(rest, 46));
    rest = M_PI_2l;
    define("HALF_PI", 31, "UINT32", take(&rest, 31));
    define("HALF_PI_TAIL", 47, "UINT16", take(&rest, 47));
    define("HALF_PI_TAIL", 63, "UINT16", take(&rest, 63));
    define("TWO_OVER_PI", 16, "UINT16", nearest(M_2_PIl, 16));

    puts("\n/* A step is ln(2) / 64; the last is the number of steps in 1, rounded down. */");
    rest = M_LN2l / POINTS;
    define("EXP_STEP", 32, "UINT32", take(&rest, 32));
    define("EXP_STEP_TAIL", 48, "UINT16", take(&rest, 48));
    rest = POINTS / M_LN2l;
    define("EXP_STEPS", 9, "UINT16", take(&rest, 9));

    puts("\n/* Polynomials in r^2, with alternating signs, for r <= 0.8. */");
    define_terms("SINE", sine_part, (const int[]){ 32, 32, 28, 28 });
    define_terms("COSINE", cosine_part, (const int[]){ 32, 32, 32, 31 });

    printf("\n/* The same for r <= 3/7, as Q32. */\n"
           "#define ARCTANGENT_TERMS %d\n"
           "extern const uint32_t __math_arctangent_terms[ARCTANGENT_TERMS];\n\n",
           MOST_TERMS);
    puts("/* 1 / sqrt(i / 64) for i = 64..256, as Q16, lowered so that no chord is too high. */\n"
         "extern const uint16_t __math_inverse_roots[];\n\n"
         "/* 2^(i / 64), as Q30. */\n"
         "extern const uint32_t __math_powers_of_two[];\n\n"
         "/* The inverse of about 1 + i / 64, and the logarithm of what it truly inverts. */\n"
         "struct log_point {\n    int32_t log24;\n    int16_t tail38;\n"
         "    uint16_t inverse14;\n};\n"
         "extern const struct log_point __math_log_points[];\n"
         "extern const int8_t __math_log_tails46[];\n\n"
         "/* 2/pi, from the bit of weight 2^31 downward. */\n"
         "extern const uint32_t __math_two_over_pi[];\n\n#endif");
}

static void begin_table(const char *type, const char *name)
{
    char file[64];

    snprintf(file, sizeof file, "%s.c", name);
    begin(file, "#include \"constants.h\"\n");
    printf("/* clang-format off */\nconst %s __math_%s[] = {", type, name);
}

static void start_entry(int index, int in_a_line)
{
    fputs(index % in_a_line == 0 ? "\n    " : " ", stdout);
}

static void word_entry(int index, uint32_t value)
{
    start_entry(index, 8);
    printf("0x%08" PRIx32 ",", value);
}

static void end_table(void)
{
    puts("\n};");
}

static void write_inverse_roots(void)
{
    begin_table("uint16_t", "inverse_roots");
    for (int i = FIRST_ROOT; i <= LAST_ROOT; i++) {
        /* A chord of width h is at most h^2 / 8 * f'' too high. */
        long double bulge = 0.75L * powl((i - 1) / 64.0L, -2.5L) / (8 * 64 * 64);
        long double value = 1 / sqrtl(i / 64.0L) - bulge;
        start_entry(i - FIRST_ROOT, 12);
        printf("%" PRId64 ",", take(&value, 16));
    }
    end_table();
}

static void write_log_tables(void)
{
    int64_t tails[POINTS];

    begin_table("struct log_point", "log_points");
    for (int i = 0; i < POINTS; i++) {
        int64_t inverse = nearest(64.0L / (64 + i), 14);
        long double rest = -logl(ldexpl(inverse, -14));
        int64_t head = take_nearest(&rest, 24);
        start_entry(i, 3);
        printf("{ %8" PRId64 ", %5" PRId64 ", %5" PRId64 " },", head, take_nearest(&rest, 38),
               inverse);
        tails[i] = take(&rest, 46);
    }
    end_table();

    begin_table("int8_t", "log_tails46");
    for (int i = 0; i < POINTS; i++) {
        start_entry(i, 16);
        printf("%4" PRId64 ",", tails[i]);
    }
    end_table();
}

static void write_two_over_pi(void)
{
    mpfr_t rest;

    mpfr_init2(rest, 64 * TWO_OVER_PI_WORDS);
    mpfr_const_pi(rest, MPFR_RNDN);
    mpfr_ui_div(rest, 2, rest, MPFR_RNDN);
    begin_table("uint32_t", "two_over_pi");
    for (int i = 0; i < TWO_OVER_PI_WORDS; i++) {
        word_entry(i, mpfr_get_ui(rest, MPFR_RNDZ));
        mpfr_frac(rest, rest, MPFR_RNDN);
        mpfr_mul_2ui(rest, rest, 32, MPFR_RNDN);
    }
    end_table();
    mpfr_clear(rest);
}

int main(void)
{
    long double terms[MOST_TERMS];

    write_header();
    write_inverse_roots();
    write_log_tables();
    write_two_over_pi();

    begin_table("uint32_t", "powers_of_two");
    for (int i = 0; i < POINTS; i++)
        word_entry(i, nearest(exp2l(i / 64.0L), 30));
    end_table();

    fit(arctangent_part, 9.0L / 49, MOST_TERMS, terms);
    begin_table("uint32_t", "arctangent_terms");
    for (int i = 0; i < MOST_TERMS; i++)
        word_entry(i, nearest(terms[i], 32));
    end_table();
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
