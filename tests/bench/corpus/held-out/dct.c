/* SPDX-License-Identifier: BSD-2-Clause */
/* Picture coding on integer matrices: a median filter, an 8 x 8 cosine transform, quantising and
 * the way back. */
#include "corpus.h"

enum { N = 8, WIDTH = 32, HEIGHT = 24 };

static uint8_t noisy[HEIGHT][WIDTH], picture[HEIGHT][WIDTH];
static int16_t basis[N][N], transposed[N][N]; /* Q12 */

static void make_basis(void)
{
    static const int16_t half_cosines[9] = { 2048, 2009, 1892, 1703, 1448, 1138, 784, 400, 0 };
    for (int u = 0; u < N; u++) {
        for (int x = 0; x < N; x++) {
            int angle = u ? (2 * x + 1) * u % 32 : 4;
            if (angle > 16)
                angle = 32 - angle;
            basis[u][x] = (int16_t)(angle > 8 ? -half_cosines[16 - angle] : half_cosines[angle]);
            transposed[x][u] = basis[u][x];
        }
    }
}

static void multiply(int16_t out[N][N], int16_t a[N][N], int16_t b[N][N])
{
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            int32_t sum = 2048;
            for (int k = 0; k < N; k++)
                sum += (int32_t)a[i][k] * b[k][j];
            out[i][j] = (int16_t)(sum >> 12);
        }
    }
}

static uint8_t median_around(int x, int y)
{
    uint8_t sorted[9];
    int count = 0;
    for (int row = y - 1; row <= y + 1; row++) {
        for (int column = x - 1; column <= x + 1; column++) {
            if (row < 0 || row >= HEIGHT || column < 0 || column >= WIDTH)
                continue;
            int place = count++;
            for (; place > 0 && sorted[place - 1] > noisy[row][column]; place--)
                sorted[place] = sorted[place - 1];
            sorted[place] = noisy[row][column];
        }
    }
    return count ? sorted[count / 2] : 0;
}

static void code_block(int left, int top)
{
    int16_t block[N][N], half_done[N][N];
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++)
            block[y][x] = (int16_t)(picture[top + y][left + x] - 128);
    multiply(half_done, basis, block);
    multiply(block, half_done, transposed);
    for (int v = 0; v < N; v++) {
        for (int u = 0; u < N; u++) {
            int step = 6 + 3 * (u + v);
            block[v][u] = (int16_t)(block[v][u] / step * step);
        }
    }
    multiply(half_done, transposed, block);
    multiply(block, half_done, basis);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            int level = block[y][x] + 128;
            picture[top + y][left + x] = (uint8_t)(level < 0 ? 0 : level > 255 ? 255 : level);
        }
    }
}

int main(void)
{
    make_basis();
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            noisy[y][x] = (uint8_t)(x * 5 + y * y / 3 + (next_random() & 31));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            picture[y][x] = median_around(x, y);
    for (int top = 0; top < HEIGHT; top += N)
        for (int left = 0; left < WIDTH; left += N)
            code_block(left, top);
    for (int y = 0; y < HEIGHT; y++)
        digest_bytes(picture[y], WIDTH);
    return verdict(0xcb9b880d);
}
