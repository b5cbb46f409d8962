/* The session file has a record on each line, with tabs between its fields. Within a field, control
 * characters and % are spelt %XX, so any word or path reads back. */
#include "window/session.h"

#include "io/folders.h"
#include "io/text_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FIELDS = 6, MAX_BYTES = 4 << 20 };

void session_free(session *self)
{
    free(self->saved);
    self->saved = NULL;
}

static bool find_path(char path[PATH_SIZE], char folder[PATH_SIZE], am_error *error)
{
    return folder_find(folder, FOLDER_STATE, error) && path_join(path, folder, "session", error);
}

/* ---- Reading ---------------------------------------------------------------------------------*/

/* Cuts `line` up in place. Fields that it lacks are empty. */
static void split_fields(char *line, const char *fields[MAX_FIELDS])
{
    char *out = line;
    for (int i = 0; i < MAX_FIELDS; i++) {
        if (!line) {
            fields[i] = "";
            continue;
        }
        fields[i] = out;
        while (*line && *line != '\t') {
            bool escaped = line[0] == '%' && SDL_isxdigit(line[1]) && SDL_isxdigit(line[2]);
            *out++ = (char)(escaped ? strtol((char[]){line[1], line[2], 0}, NULL, 16) : *line);
            line += escaped ? 3 : 1;
        }
        line = *line ? line + 1 : NULL;
        *out++ = '\0';
    }
}

static int number_within(const char *text, int least, int most)
{
    long number = strtol(text, NULL, 10);
    return (int)SDL_clamp(number, least, most);
}

static void read_preset(deck *presets, const char *name, const char *outside_path)
{
    library_entry entry;
    const library_entry *listed = library_find(&presets->presets, name, NULL);
    if (outside_path[0] && library_resolve(&presets->presets, outside_path, &entry, NULL)) {
        SDL_strlcpy(entry.name, name, sizeof entry.name);
        listed = &entry;
    }
    if (listed && listed->mode >= 0) deck_assign(presets, listed);
}

static void read_record(session *self, deck *presets, char *line)
{
    const char *field[MAX_FIELDS];
    split_fields(line, field);
    if (strcmp(field[0], "window") == 0) {
        SDL_strlcpy(self->mode, field[1], sizeof self->mode);
        self->window.width = number_within(field[2], 0, INT16_MAX);
        self->window.height = number_within(field[3], 0, INT16_MAX);
        self->pointer_notches = number_within(field[4], INT8_MIN, INT8_MAX);
    } else if (strcmp(field[0], "adopted") == 0) {
        adoption *adopted = &presets->adopted;
        SDL_strlcpy(adopted->original, field[1], sizeof adopted->original);
        SDL_strlcpy(adopted->copy, field[2], sizeof adopted->copy);
        adopted->copy_stamp = strtoull(field[3], NULL, 10);
    } else if (strcmp(field[0], "preset") == 0) {
        read_preset(presets, field[1], field[2]);
    } else if (strcmp(field[0], "edit") == 0) {
        tweak item = tweak_of(field[1], field[2], field[3], field[4], field[5]);
        item.remembered = true;
        tweaks_add(&presets->tweaks, &item);
    }
}

void session_load(session *self, deck *presets)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    size_t size;
    char *text = find_path(path, folder, NULL) ? file_read(path, MAX_BYTES, &size, NULL) : NULL;
    /* A last line with no end was cut short, and is left out. */
    for (char *line = text, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        read_record(self, presets, line);
    }
    free(text);
}

/* ---- Writing ---------------------------------------------------------------------------------*/

static void write_record(text_buffer *out, const char *const fields[MAX_FIELDS])
{
    for (int i = 0; i < MAX_FIELDS && fields[i]; i++) {
        if (i > 0) text_print(out, "\t");
        for (const unsigned char *c = (const unsigned char *)fields[i]; *c; c++)
            text_print(out, *c < ' ' || *c == '%' ? "%%%02X" : "%c", *c);
    }
    text_print(out, "\n");
}

static void write_session(text_buffer *out, const session *self, const deck *presets)
{
    char width[16], height[16], notches[16], stamp[24];
    write_record(out, (const char *[MAX_FIELDS]){"window", am_mode_name(presets->mode),
                                                 SDL_itoa(self->window.width, width, 10),
                                                 SDL_itoa(self->window.height, height, 10),
                                                 SDL_itoa(self->pointer_notches, notches, 10)});
    const adoption *adopted = &presets->adopted;
    write_record(out, (const char *[MAX_FIELDS]){"adopted", adopted->original, adopted->copy,
                                                 SDL_ulltoa(adopted->copy_stamp, stamp, 10)});
    for (int mode = 0; mode < am_mode_count(); mode++) {
        const deck_slot *slot = &presets->slots[mode];
        write_record(out, (const char *[MAX_FIELDS]){"preset", slot->entry.name,
                                                     slot->outside ? slot->entry.path : NULL});
    }
    for (int i = 0; i < presets->tweaks.count; i++) {
        const tweak *item = &presets->tweaks.items[i];
        write_record(out, (const char *[MAX_FIELDS]){"edit", item->owner, item->section, item->key,
                                                     item->value, item->replaced});
    }
}

static bool store(const char *text, am_error *error)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    return find_path(path, folder, error) && file_make_folder(folder, error) &&
           file_write(path, text, strlen(text), error);
}

void session_save(session *self, const deck *presets)
{
    text_buffer out = {0};
    write_session(&out, self, presets);
    char *text = text_finish(&out, NULL);
    if (!text) return;
    bool changed = !self->saved || strcmp(text, self->saved) != 0;
    free(self->saved);
    self->saved = text;
    if (!changed && !self->failing) return;

    am_error cause, error;
    bool stored = store(self->saved, &cause);
    if (!stored && !self->failing) {
        am_fail(&error, "%s. The next launch will not remember this one.", cause.message);
        notices_problem(presets->notices, &error);
    }
    self->failing = !stored;
}
