/* Matching what someone typed against a list of words. */
#include "base/maths.h"
#include "params/param.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 63 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static bool starts_with(const char *word, const char *start)
{
    while (*start && same_letter(*word, *start))
        word++, start++;
    return !*start;
}

bool am_same_word(const char *a, const char *b)
{
    return starts_with(a, b) && !a[strlen(b)];
}

int am_find_word(const char *typed, const char *const *words)
{
    for (int i = 0; words && words[i]; i++)
        if (am_same_word(typed, words[i])) return i;
    return -1;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int slips_between(const char *a, int a_length, const char *b, int b_length)
{
    int slips[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = am_mini(am_mini(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = am_mini(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[a_length][b_length];
}

const char *am_suggest(const char *typed, const char *const *words)
{
    size_t length = strlen(typed);
    if (length > LONGEST_WORD) return NULL;
    const char *nearest = NULL;
    int fewest = 2 + (int)length / 4;
    for (; words && *words; words++) {
        if (strlen(*words) > LONGEST_WORD) continue;
        int slips = slips_between(typed, (int)length, *words, (int)strlen(*words));
        if (length >= 4 && starts_with(*words, typed)) slips = am_mini(slips, 1);
        if (slips < fewest) fewest = slips, nearest = *words;
    }
    return nearest;
}
