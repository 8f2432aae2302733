/* SPDX-License-Identifier: BSD-2-Clause */
/* A Kalman filter that tracks a point in the plane, on single-precision matrices. */
#include "corpus.h"

enum { MOST = 4, STEPS = 20 };

struct matrix {
    int rows, columns;
    float at[MOST][MOST];
};

static void multiply(struct matrix *out, const struct matrix *a, const struct matrix *b)
{
    out->rows = a->rows;
    out->columns = b->columns;
    for (int i = 0; i < a->rows; i++) {
        for (int j = 0; j < b->columns; j++) {
            float sum = 0;
            for (int k = 0; k < a->columns; k++)
                sum += a->at[i][k] * b->at[k][j];
            out->at[i][j] = sum;
        }
    }
}

static void transpose(struct matrix *out, const struct matrix *a)
{
    out->rows = a->columns;
    out->columns = a->rows;
    for (int i = 0; i < a->rows; i++)
        for (int j = 0; j < a->columns; j++)
            out->at[j][i] = a->at[i][j];
}

static void add_scaled(struct matrix *sum, const struct matrix *a, float scale)
{
    for (int i = 0; i < a->rows; i++)
        for (int j = 0; j < a->columns; j++)
            sum->at[i][j] += scale * a->at[i][j];
}

static void invert_2x2(struct matrix *m)
{
    float a = m->at[0][0], b = m->at[0][1], c = m->at[1][0], d = m->at[1][1];
    float determinant = a * d - b * c;
    m->at[0][0] = d / determinant;
    m->at[0][1] = -b / determinant;
    m->at[1][0] = -c / determinant;
    m->at[1][1] = a / determinant;
}

static const struct matrix motion = { 4,
                                      4,
                                      { { 1, 0, 0.1F, 0.002F },
                                        { 0, 1, -0.002F, 0.1F },
                                        { -0.01F, 0, 0.99F, 0.04F },
                                        { 0, -0.01F, -0.04F, 0.99F } } };
static const struct matrix sensor = { 2,
                                      4,
                                      { { 0.9F, 0.1F, 0.05F, 0 }, { -0.1F, 0.9F, 0, 0.05F } } };
static const struct matrix identity = {
    4, 4, { { 1, 0, 0, 0 }, { 0, 1, 0, 0 }, { 0, 0, 1, 0 }, { 0, 0, 0, 1 } }
};
static struct matrix state = { 4, 1, { { 0 } } }, covariance;

static void predict(void)
{
    struct matrix product, transposed;
    multiply(&product, &motion, &state);
    state = product;
    multiply(&product, &motion, &covariance);
    transpose(&transposed, &motion);
    multiply(&covariance, &product, &transposed);
    add_scaled(&covariance, &identity, 0.01F);
}

static void correct(float x, float y)
{
    static struct matrix transposed, cross, spread, gain, residual, change;
    transpose(&transposed, &sensor);
    multiply(&cross, &covariance, &transposed);
    multiply(&spread, &sensor, &cross);
    spread.at[0][0] += 0.25F;
    spread.at[1][1] += 0.25F;
    invert_2x2(&spread);
    multiply(&gain, &cross, &spread);

    multiply(&residual, &sensor, &state);
    residual.at[0][0] -= x;
    residual.at[1][0] -= y;
    multiply(&change, &gain, &residual);
    add_scaled(&state, &change, -1);

    transpose(&transposed, &cross);
    multiply(&change, &gain, &transposed);
    add_scaled(&covariance, &change, -1);
}

static float measure(int truth)
{
    return (float)truth + (float)(next_random() & 255) / 256;
}

int main(void)
{
    covariance = identity;
    for (int step = 0; step < STEPS; step++) {
        predict();
        float x = measure(step);
        correct(x, measure(-2 * step));
        for (int i = 0; i < state.rows; i++)
            digest32((uint32_t)(int32_t)(state.at[i][0] * 65536));
    }
    return verdict(0xa951955e);
}
