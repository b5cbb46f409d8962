/* `presets`: the library as a table. */
#include "cli/commands.h"
#include "io/library.h"

#include <SDL.h>
#include <stdio.h>

/* In characters, which is near enough to columns. */
static int width_of(const char *text)
{
    return (int)SDL_utf8strlen(text);
}

enum { COLUMNS = 3 };

static const char *cell(const library_entry *entry, int column)
{
    const char *cells[COLUMNS] = {entry->name, entry->mode < 0 ? "?" : am_mode_name(entry->mode),
                                  entry->broken ? "(has a mistake)" : entry->description};
    return cells[column];
}

bool run_presets(const options *given, am_error *error)
{
    library presets = {0};
    if (!library_scan(&presets, error)) return false;
    int count = presets.count, widths[COLUMNS] = {0};
    const library_entry *entries =
        given->mode < 0 ? presets.entries : library_of_mode(&presets, given->mode, &count);

    for (int i = 0; i < count; i++)
        for (int column = 0; column < COLUMNS; column++)
            if (width_of(cell(&entries[i], column)) > widths[column])
                widths[column] = width_of(cell(&entries[i], column));
    for (int i = 0; i < count; i++) {
        for (int column = 0; column < COLUMNS; column++) {
            const char *text = cell(&entries[i], column);
            printf("%s%*s", text, widths[column] - width_of(text) + 2, "");
        }
        puts(entries[i].path[0] ? entries[i].path : "(no file)");
        if (entries[i].broken) fprintf(stderr, "%s\n", entries[i].description);
    }
    library_free(&presets);
    return true;
}
