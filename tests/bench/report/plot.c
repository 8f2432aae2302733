/* SPDX-License-Identifier: BSD-2-Clause */
/* The corpus as an SVG picture: two panels of bars, with the peer and the target as lines. */
#include "plot.h"

#include "system.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ROW = 18, TOP = 58, NAMES = 170, PEER_WIDTH = 240, PANEL = 340 };

static void draw_mark(FILE *svg, double x, size_t count, const char *label, const char *dashes)
{
    fprintf(svg, "<path d='M%.0f %dv%zu' stroke='#444' stroke-dasharray='%s'/>\n", x, TOP - 4,
            count * ROW + 4, dashes);
    fprintf(svg, "<text x='%.0f' y='%d' text-anchor='middle'>%s</text>\n", x, TOP - 10, label);
}

static void draw_bar(FILE *svg, int left, size_t row, double ratio, const char *half)
{
    if (ratio <= 0)
        return;
    double width = fmin(ratio, 1.2) * PEER_WIDTH;
    size_t y = TOP + row * ROW;
    fprintf(svg, "<rect x='%d' y='%zu' width='%.0f' height='%d' fill='%s'/>\n", left, y, width,
            ROW - 4, strcmp(half, "tuning") == 0 ? "#8db8e0" : "#eab676");
    fprintf(svg, "<text x='%d' y='%zu'>%.2f</text>\n", left + 4, y + 11, ratio);
}

void write_plot(const char *path, const char *core, const struct bar *bars, size_t count)
{
    char *picture;
    size_t size;
    FILE *svg = open_memstream(&picture, &size);
    if (!svg)
        die("out of memory");
    fprintf(svg,
            "<!-- SPDX-License-Identifier: BSD-2-Clause -->\n"
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu' "
            "font-family='sans-serif' font-size='12'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            NAMES + 2 * PANEL, TOP + count * ROW + 12);
    for (size_t i = 0; i < count; i++) {
        size_t y = TOP + i * ROW + 11;
        if (i == 0 || strcmp(bars[i].half, bars[i - 1].half) != 0)
            fprintf(svg, "<text x='8' y='%zu' font-weight='bold'>%s</text>\n", y, bars[i].half);
        fprintf(svg, "<text x='%d' y='%zu' text-anchor='end'>%s</text>\n", NAMES - 8, y,
                bars[i].name);
        draw_bar(svg, NAMES, i, bars[i].cycles, bars[i].half);
        draw_bar(svg, NAMES + PANEL, i, bars[i].code_bytes, bars[i].half);
    }

    static const struct {
        const char *title;
        double target;
    } panels[] = { { "Model cycles at -O2", 0.5 }, { "Code bytes at -Os", 0.75 } };
    for (int i = 0; i < 2; i++) {
        int left = NAMES + i * PANEL;
        fprintf(svg, "<text x='%d' y='22' font-weight='bold'>%s, %s: crkit / peer</text>\n", left,
                panels[i].title, core);
        draw_mark(svg, left + panels[i].target * PEER_WIDTH, count, "target", "4 3");
        draw_mark(svg, left + PEER_WIDTH, count, "peer", "none");
    }
    fputs("</svg>\n", svg);
    fclose(svg);
    write_text(path, picture);
}
