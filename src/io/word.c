/* Sets type for liquid: a heavy weight, with letters and lines a little further apart than in
 * print, so that the metal does not bridge them. */
#include "io/word.h"

#include "io/complaint.h"
#include "io/font.h"
#include "io/pixels.h"
#include "io/silhouette.h"
#include "io/word_wrap.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEASURING_EM = 256 }; /* pixels */

static const float tracking = 0.05f, line_gap = 0.14f; /* ems */

struct word {
    TTF_Font *font;
    word_piece pieces[WORD_MAX_CHARACTERS];
    float widths[WORD_MAX_CHARACTERS]; /* ems */
    int count;

    float aspect; /* what `shape` was last made for */
    word_lines lines;
    am_picture *shape;
};

/* ---- Choosing a font and measuring -----------------------------------------------------------*/

static bool has_every_character(TTF_Font *font, const word *self, const char *font_name,
                                am_error *error)
{
    for (int i = 0; i < self->count; i++)
        for (span rest = span_of(self->pieces[i].text); rest.start < rest.end;) {
            const char *start = rest.start;
            uint32_t character = span_take_character(&rest);
            if (word_is_invisible(character) || TTF_GlyphIsProvided32(font, character)) continue;
            return am_fail(
                error,
                "%s has no \"%.*s\" (U+%04X); choose a font that does, and drop it on the "
                "window or name it with --font or mercury.font",
                font_name, (int)(rest.start - start), start, character);
        }
    return true;
}

/* Takes `font` for the word if it will do, and closes it if not. */
static bool try_font(word *self, TTF_Font *font, const char *name, am_error *error)
{
    if (font && has_every_character(font, self, name, error))
        self->font = font;
    else
        font_close(font);
    return self->font != NULL;
}

static bool choose_font(word *self, const char *path, am_error *error)
{
    static const char built_in[] = "the built-in font";
    if (*path) return try_font(self, font_open_file(path, MEASURING_EM, error), path, error);
    return try_font(self, font_open(FONT_HEAVY, MEASURING_EM, error), built_in, error) ||
           try_font(self, font_open(FONT_WORLD, MEASURING_EM, error), built_in, error);
}

static int text_width(TTF_Font *font, const char *text)
{
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

/* Pixels from where one piece is drawn to where the next is: kerned, then tracked. */
static int advance(const word *self, const word_piece *piece, const word_piece *next, int em)
{
    TTF_Font *font = word_font_for(self->font, piece);
    int width = text_width(font, piece->text);
    if (!piece->script && !next->script && !piece->right_to_left) {
        char pair[2 * sizeof piece->text];
        snprintf(pair, sizeof pair, "%s%s", piece->text, next->text);
        int kerned = text_width(font, pair) - text_width(font, next->text);
        width = SDL_max(kerned, width - em / 12); /* any closer and it is a ligature */
    }
    return width + (int)(tracking * (float)em);
}

word *word_create(const char *text, const char *font_path, am_error *error)
{
    word *self = calloc(1, sizeof *self);
    if (!self) {
        complain_no_memory(error);
        return NULL;
    }
    self->count = word_split(text, self->pieces);
    if (!choose_font(self, font_path, error)) {
        free(self);
        return NULL;
    }
    TTF_SetFontHinting(self->font, TTF_HINTING_NONE);
    for (int i = 0; i < self->count; i++) {
        int width = text_width(word_font_for(self->font, &self->pieces[i]), self->pieces[i].text);
        self->widths[i] = (float)width / MEASURING_EM + tracking;
    }
    return self;
}

void word_destroy(word *self)
{
    if (!self) return;
    am_picture_release(self->shape);
    font_close(self->font);
    free(self);
}

/* ---- Drawing ---------------------------------------------------------------------------------*/

/* Adds the alpha of `ink` to `page` at (left, top), as far as it fits. */
static void stamp(am_image *page, const am_image *ink, int left, int top)
{
    for (int y = SDL_max(0, -top); y < ink->height && top + y < page->height; y++) {
        const uint32_t *from = am_image_row(ink, y);
        uint32_t *to = am_image_row(page, top + y);
        for (int x = SDL_max(0, -left); x < ink->width && left + x < page->width; x++)
            to[left + x] = SDL_max(to[left + x], pixels_white(from[x] >> 24));
    }
}

static bool draw_piece(const word *self, const word_piece *piece, am_image *strip, int left,
                       int top)
{
    TTF_Font *font = word_font_for(self->font, piece);
    if (text_width(font, piece->text) == 0) return true;
    SDL_Surface *drawn = TTF_RenderUTF8_Blended(font, piece->text, (SDL_Color){255, 255, 255, 255});
    if (!drawn) return false;
    int rise = piece->script ? 0 : drawn->h - TTF_FontHeight(font); /* of accents piled high */
    stamp(strip, &(am_image){drawn->pixels, drawn->w, drawn->h, drawn->pitch / 4}, left,
          top - rise);
    SDL_FreeSurface(drawn);
    return true;
}

static bool draw_line(const word *self, int first, int end, int em, am_image *strip)
{
    int order[WORD_MAX_CHARACTERS], left = em / 2;
    word_visual_order(self->pieces, first, end, order);
    for (int i = 0; i < end - first; i++) {
        const word_piece *piece = &self->pieces[order[i]];
        if (i > 0) left += advance(self, &self->pieces[order[i - 1]], piece, em);
        if (!draw_piece(self, piece, strip, left, em / 2)) return false;
    }
    return true;
}

/* Centres each strip's ink on `page`, evenly spaced and as close as leaves `gap` between any two.
 */
static void stack(am_image *page, const am_image *strips, int count, int gap)
{
    am_image inks[WORD_MAX_CHARACTERS];
    int tops[WORD_MAX_CHARACTERS], pitch = 0;
    for (int i = 0; i < count; i++) {
        inks[i] = pixels_content(&strips[i]);
        tops[i] = inks[i].width ? (int)((inks[i].pixels - strips[i].pixels) / strips[i].stride)
                                : strips[i].height / 2;
        if (i > 0) pitch = SDL_max(pitch, tops[i - 1] + inks[i - 1].height + gap - tops[i]);
    }
    for (int i = 0; i < count; i++)
        stamp(page, &inks[i], (page->width - inks[i].width) / 2, i * pitch + tops[i]);
}

static bool draw_page(const word *self, const word_lines *lines, am_image *page)
{
    float width = 0, height = 0;
    word_extent(lines, self->widths, &width, &height);
    int em = (int)(SHAPE_SIDE / fmaxf(width, 0.9f * height));
    if (TTF_SetFontSize(self->font, em) != 0) return false;
    int strip_width = (int)((width * 1.05f + 1) * (float)em);
    int strip_height = TTF_FontHeight(self->font) + em;

    am_image strips[WORD_MAX_CHARACTERS] = {0};
    bool ok = am_image_allocate(page, strip_width, strip_height * lines->count);
    for (int i = 0; ok && i < lines->count; i++)
        ok = am_image_allocate(&strips[i], strip_width, strip_height) &&
             draw_line(self, lines->first[i], lines->end[i], em, &strips[i]);
    if (ok) stack(page, strips, lines->count, (int)(line_gap * (float)em));
    for (int i = 0; i < lines->count; i++)
        am_image_free(&strips[i]);
    return ok;
}

static bool redraw(word *self, const word_lines *lines)
{
    am_image page = {0};
    bool ok = draw_page(self, lines, &page);
    am_image ink = pixels_content(&page);
    am_picture *shape = ok && ink.width > 0 ? am_picture_create(&ink) : NULL;
    am_image_free(&page);
    if (!ok || (ink.width > 0 && !shape)) return false;
    am_picture_release(self->shape);
    self->shape = shape;
    self->lines = *lines;
    return true;
}

bool word_shape(word *self, float aspect, am_picture **shape, am_error *error)
{
    if (self->count > 0 && aspect != self->aspect) {
        word_lines lines = word_wrap(self->pieces, self->widths, self->count, aspect);
        if (memcmp(&lines, &self->lines, sizeof lines) != 0 && !redraw(self, &lines))
            return am_fail(error, "the word cannot be drawn in this font, or memory ran out");
        self->aspect = aspect;
    }
    *shape = self->shape;
    return true;
}
