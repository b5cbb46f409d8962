/* There are few pieces, so every line length that could matter is tried. A further line has to earn
 * its place by making the letters larger, and cutting a long word in two by making them far larger.
 */
#include "io/word_wrap.h"

#include <math.h>

enum { LONG_WORD = 13 }; /* pieces; a shorter word is never cut */

static const float line_height = 1.0f; /* ems */
static const float worth_with_a_line = 0.88f, worth_with_a_cut = 0.7f;

static float span_width(const float *widths, int first, int end)
{
    float width = 0;
    for (int i = first; i < end; i++)
        width += widths[i];
    return width;
}

static bool is_deep_in_long_word(const word_piece *pieces, int count, int end)
{
    int before = 0, after = 0;
    while (before < end && !pieces[end - before - 1].may_end_line)
        before++;
    while (end + after < count && !pieces[end + after].may_end_line)
        after++;
    return before + after >= LONG_WORD && before >= 3 && after >= 3;
}

/* Fills each line in turn as far as `limit`, or to the first place where it can end. */
static word_lines fill_lines(const word_piece *pieces, const float *widths, int count, float limit,
                             bool may_cut)
{
    word_lines lines = {0};
    for (int first = 0; first < count; lines.count++) {
        int chosen = 0;
        for (int end = first + 1; end <= count; end++) {
            if (pieces[end - 1].is_space) continue;
            bool may_end = end == count || pieces[end].is_space || pieces[end - 1].may_end_line ||
                           (may_cut && is_deep_in_long_word(pieces, count, end));
            if (may_end && (!chosen || span_width(widths, first, end) <= limit)) chosen = end;
        }
        lines.first[lines.count] = first;
        lines.end[lines.count] = chosen;
        first = chosen + (chosen < count && pieces[chosen].is_space);
    }
    return lines;
}

void word_extent(const word_lines *lines, const float *widths, float *width, float *height)
{
    *width = 0;
    for (int i = 0; i < lines->count; i++)
        *width = fmaxf(*width, span_width(widths, lines->first[i], lines->end[i]));
    *height = (float)lines->count * line_height;
}

static float worth(const word_lines *lines, const float *widths, float aspect, bool may_cut)
{
    float width = 0, height = 0;
    word_extent(lines, widths, &width, &height);
    float em = fminf(aspect / width, 1 / height) - 1e-5f * width; /* of two equals, the evener */
    return em * powf(worth_with_a_line, log2f((float)lines->count)) *
           (may_cut ? worth_with_a_cut : 1);
}

word_lines word_wrap(const word_piece *pieces, const float *widths, int count, float aspect)
{
    const float step = 0.2f; /* ems: narrower than any letter */
    word_lines best = fill_lines(pieces, widths, count, INFINITY, false);
    float best_worth = worth(&best, widths, aspect, false);
    int steps = (int)(span_width(widths, 0, count) / step);
    for (int may_cut = 0; may_cut <= 1; may_cut++)
        for (int i = steps; i > 0; i--) {
            word_lines lines = fill_lines(pieces, widths, count, (float)i * step, may_cut);
            float value = worth(&lines, widths, aspect, may_cut);
            if (value <= best_worth) continue;
            best = lines;
            best_worth = value;
        }
    return best;
}
