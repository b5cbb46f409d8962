/* Whole strings are set at once, so that they are kerned and shaped, and the least recently used
 * gives way to a new one. A frame of unchanged text never reaches FreeType. */
#include "ui/typesetter.h"

#include "amalgam/settings.h"
#include "io/font.h"
#include "io/span.h"
#include "io/word_pieces.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const float em_sizes[TEXT_STYLES] = {11.5f, 13, 16, 26};

void typesetter_free(typesetter *self)
{
    for (int style = 0; style < TEXT_STYLES; style++)
        for (int face = 0; face < TYPESETTER_FACES; face++)
            font_close(self->fonts[style][face]);
    for (int i = 0; i < TYPESETTER_MEMORY; i++)
        free(self->memory[i].shape.coverage);
    *self = (typesetter){0};
}

void typesetter_set_scale(typesetter *self, float scale)
{
    if (scale == self->scale) return;
    typesetter_free(self);
    self->scale = scale;
}

static TTF_Font *font_of(typesetter *self, text_style style, font_face face)
{
    TTF_Font **font = &self->fonts[style][face != FONT_INTERFACE];
    if (*font) return *font;
    *font = font_open(face, (int)lroundf(em_sizes[style] * self->scale), NULL);
    if (*font) TTF_SetFontHinting(*font, TTF_HINTING_LIGHT_SUBPIXEL);
    return *font;
}

static bool covers(TTF_Font *font, const char *text)
{
    for (span rest = span_of(text); span_length(rest);) {
        uint32_t character = span_take_character(&rest);
        if (character >= ' ' && !TTF_GlyphIsProvided32(font, character)) return false;
    }
    return true;
}

/* The interface's own typeface, unless the text is in a script that it lacks and the other has.
 * Such text is shaped as its first word is. */
static TTF_Font *font_for(typesetter *self, text_style style, const char *text)
{
    TTF_Font *font = font_of(self, style, FONT_INTERFACE);
    if (!font || covers(font, text)) return font;
    TTF_Font *wider = font_of(self, style, FONT_WORLD);
    word_piece pieces[WORD_MAX_CHARACTERS];
    return wider && covers(wider, text) && word_split(text, pieces) > 0
               ? word_font_for(wider, pieces)
               : font;
}

static SDL_Surface *render(TTF_Font *font, const char *text, text_overflow overflow, int room)
{
    const SDL_Color white = {255, 255, 255, 255};
    if (overflow == TEXT_RUNS_ON) return TTF_RenderUTF8_Blended(font, text, white);
    if (overflow == TEXT_WRAPS) return TTF_RenderUTF8_Blended_Wrapped(font, text, white, room);

    int fitting = 0, bytes = 0;
    TTF_MeasureUTF8(font, text, SDL_max(room - TTF_FontAscent(font), 1), NULL, &fitting);
    while (text[bytes] && (span_continues_character(text[bytes]) || fitting-- > 0))
        bytes++;
    char cut[AM_VALUE_SIZE];
    snprintf(cut, sizeof cut, "%.*s…", bytes, text);
    return TTF_RenderUTF8_Blended(font, cut, white);
}

static mask mask_of(const SDL_Surface *surface)
{
    uint8_t *coverage = surface ? malloc((size_t)surface->w * surface->h) : NULL;
    if (!coverage) return (mask){0};
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < surface->w; x++)
            coverage[y * surface->w + x] = (uint8_t)(row[x] >> 24);
    }
    return (mask){coverage, surface->w, surface->h};
}

static lettering set_afresh(TTF_Font *font, const char *text, text_overflow overflow, int room)
{
    if (!font) return (lettering){.line_height = 1};
    int capital_height = 0;
    TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &capital_height, NULL);
    SDL_Surface *surface = render(font, text, overflow, room);
    lettering fresh = {.shape = mask_of(surface),
                       .line_height = SDL_max(TTF_FontLineSkip(font), 1),
                       .middle = TTF_FontAscent(font) - capital_height / 2};
    SDL_FreeSurface(surface);
    return fresh;
}

/* FNV-1a. */
static uint64_t key_of(text_style style, const char *text, text_overflow overflow, int room)
{
    uint64_t key = 0xcbf29ce484222325u ^ ((uint64_t)room << 16 | style << 12 | overflow << 8);
    for (; *text; text++)
        key = (key ^ (uint8_t)*text) * 0x100000001b3u;
    return key;
}

const lettering *typeset(typesetter *self, text_style style, const char *text,
                         text_overflow overflow, int room)
{
    room = SDL_max(room, 1);
    uint64_t key = key_of(style, text, overflow, room);
    lettering *entry = self->memory;
    for (int i = 1; i < TYPESETTER_MEMORY && entry->key != key; i++) {
        lettering *other = &self->memory[i];
        if (other->key == key || other->last_used < entry->last_used) entry = other;
    }
    if (entry->key != key) {
        free(entry->shape.coverage);
        *entry = set_afresh(font_for(self, style, text), text, overflow, room);
        entry->key = key;
    }
    entry->last_used = ++self->clock;
    return entry;
}
