/* As much of Unicode as a title needs: scripts, accents, line breaks, and two directions. */
#include "io/word_pieces.h"

#include "io/span.h"

#include <SDL.h>

#include <string.h>

typedef struct script_range {
    uint32_t first, last;
    const char *name;
    bool right_to_left;
} script_range;

static const script_range shaped_scripts[] = {
    {0x0590, 0x05ff, "Hebr", true},  {0x0600, 0x065f, "Arab", true},
    {0x066e, 0x06ef, "Arab", true},  {0x06fa, 0x06ff, "Arab", true}, /* the gaps are digits */
    {0x0700, 0x074f, "Syrc", true},  {0x0750, 0x077f, "Arab", true},
    {0x0780, 0x07bf, "Thaa", true},  {0x07c0, 0x07ff, "Nkoo", true},
    {0x0870, 0x08ff, "Arab", true},  {0x0900, 0x097f, "Deva", false},
    {0x0980, 0x09ff, "Beng", false}, {0x0a00, 0x0a7f, "Guru", false},
    {0x0a80, 0x0aff, "Gujr", false}, {0x0b00, 0x0b7f, "Orya", false},
    {0x0b80, 0x0bff, "Taml", false}, {0x0c00, 0x0c7f, "Telu", false},
    {0x0c80, 0x0cff, "Knda", false}, {0x0d00, 0x0d7f, "Mlym", false},
    {0x0d80, 0x0dff, "Sinh", false}, {0x0e00, 0x0e7f, "Thai", false},
    {0x0e80, 0x0eff, "Laoo", false}, {0x0f00, 0x0fff, "Tibt", false},
    {0x1000, 0x109f, "Mymr", false}, {0x1100, 0x11ff, "Hang", false},
    {0x1780, 0x17ff, "Khmr", false}, {0x1800, 0x18af, "Mong", false},
    {0xfb1d, 0xfb4f, "Hebr", true},  {0xfb50, 0xfdff, "Arab", true},
    {0xfe70, 0xfefc, "Arab", true},  {0x1e900, 0x1e95f, "Adlm", true},
};

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static script_range script_of(uint32_t character)
{
    for (size_t i = 0; i < SDL_arraysize(shaped_scripts); i++)
        if (within(character, shaped_scripts[i].first, shaped_scripts[i].last))
            return shaped_scripts[i];
    return (script_range){0};
}

bool word_is_invisible(uint32_t character)
{
    return within(character, 0x200b, 0x200f) || within(character, 0x202a, 0x202e) ||
           within(character, 0xfe00, 0xfe0f) || character == 0xfeff;
}

static bool is_accent(uint32_t character)
{
    return within(character, 0x0300, 0x036f) || within(character, 0x0483, 0x0489) ||
           within(character, 0x1ab0, 0x1aff) || within(character, 0x1dc0, 0x1dff) ||
           within(character, 0x20d0, 0x20ff) || within(character, 0x3099, 0x309a);
}

static bool is_space(uint32_t character)
{
    return character <= ' ' || character == 0x3000;
}

static bool is_ideograph(uint32_t character)
{
    return within(character, 0x3001, 0x9fff) || within(character, 0x20000, 0x3ffff);
}

static bool continues(const word_piece *piece, uint32_t character)
{
    if (piece->is_space) return is_space(character) || word_is_invisible(character);
    const char *script = script_of(character).name;
    return is_accent(character) || word_is_invisible(character) ||
           (script && piece->script && strcmp(script, piece->script) == 0);
}

/* "Spider-Man" may break at its hyphen; "T-1000" may not. */
static bool follows_syllable(const word_piece *pieces, int index)
{
    int length = 0;
    while (length < index && !pieces[index - length - 1].may_end_line)
        length++;
    return length > 3;
}

/* Spaces and punctuation have no direction of their own. */
static bool is_neutral(const word_piece *piece)
{
    span text = span_of(piece->text);
    uint32_t character = span_take_character(&text);
    return character < 0x80 ? !SDL_isalnum((int)character) : within(character, 0x2000, 0x2bff);
}

static bool is_bracket(const word_piece *piece)
{
    return strchr("()[]{}", piece->text[0]) != NULL;
}

/* A neutral piece follows its neighbours where they agree, and the text's first letter if not.
 * Brackets always follow the first letter, so that a pair stays a pair. */
static void settle_directions(word_piece *pieces, int count)
{
    int first = 0;
    while (first < count && is_neutral(&pieces[first]))
        first++;
    bool base = first < count && pieces[first].right_to_left, before = base;
    for (int i = 0, next = 0; i < count; i++) {
        while (next < count &&
               (next < i || (is_neutral(&pieces[next]) && !is_bracket(&pieces[next]))))
            next++;
        bool after = next < count && !is_bracket(&pieces[next]) ? pieces[next].right_to_left : base;
        if (next == i) before = after;
        pieces[i].right_to_left = before == after ? after : base;
    }
}

int word_split(const char *text, word_piece pieces[WORD_MAX_CHARACTERS])
{
    int count = 0;
    span rest = span_of(text);
    for (int read = 0; rest.start < rest.end && read < WORD_MAX_CHARACTERS; read++) {
        const char *start = rest.start;
        uint32_t character = span_take_character(&rest);
        if (count == 0 && (is_space(character) || word_is_invisible(character))) continue;
        if (count == 0 || !continues(&pieces[count - 1], character)) {
            script_range script = script_of(character);
            pieces[count] = (word_piece){
                .script = script.name,
                .right_to_left = script.right_to_left,
                .is_space = is_space(character),
                .may_end_line = is_space(character) || is_ideograph(character) ||
                                (character == '-' && follows_syllable(pieces, count)),
            };
            count++;
        }
        word_piece *piece = &pieces[count - 1];
        if (piece->is_space)
            piece->text[0] = ' ';
        else
            memcpy(piece->text + strlen(piece->text), start, rest.start - start);
    }
    if (count > 0 && pieces[count - 1].is_space) count--;
    settle_directions(pieces, count);
    return count;
}

TTF_Font *word_font_for(TTF_Font *font, const word_piece *piece)
{
    /* Even a lone bracket needs the direction, to be mirrored. */
    TTF_SetFontDirection(font, piece->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, piece->script ? piece->script : "Latn");
    return font;
}

static void reverse(int *order, int count)
{
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        int kept = order[i];
        order[i] = order[j];
        order[j] = kept;
    }
}

void word_visual_order(const word_piece *pieces, int first, int end, int *order)
{
    bool base = pieces[0].right_to_left;
    for (int i = first; i < end; i++)
        order[i - first] = i;
    for (int run = first, i = first; i <= end; i++) { /* runs against the base turn round */
        if (i < end && pieces[i].right_to_left != base) continue;
        reverse(order + (run - first), i - run);
        run = i + 1;
    }
    if (base) reverse(order, end - first);
}
