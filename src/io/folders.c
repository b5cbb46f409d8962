#include "io/folders.h"

#include "io/file_system.h"
#include "io/span.h"

#include <SDL.h>
#include <stdlib.h>

/* A user's folder lies at `inside` in the folder that an environment variable names, or where that
 * is not set, at `usual` in the home folder. */
typedef struct place {
    const char *variable, *usual, *inside;
} place;

static const place places[] = {
#if defined _WIN32
    [FOLDER_USER_PRESETS] = {"APPDATA", "AppData/Roaming", "Amalgam/presets"},
    [FOLDER_STATE] = {"LOCALAPPDATA", "AppData/Local", "Amalgam"},
    [FOLDER_VIDEOS] = {"XDG_VIDEOS_DIR", "Videos", NULL},
#elif defined __APPLE__
    [FOLDER_USER_PRESETS] = {"XDG_CONFIG_HOME", "Library/Application Support", "amalgam/presets"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", "Library/Application Support", "amalgam"},
    [FOLDER_VIDEOS] = {"XDG_VIDEOS_DIR", "Movies", NULL},
#else
    [FOLDER_USER_PRESETS] = {"XDG_CONFIG_HOME", ".config", "amalgam/presets"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state", "amalgam"},
    [FOLDER_VIDEOS] = {"XDG_VIDEOS_DIR", "Videos", NULL},
#endif
    [FOLDER_PICTURES] = {"XDG_PICTURES_DIR", "Pictures", NULL},
};

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && system_is_absolute(value) ? value : NULL;
}

bool folder_in_home(char path[PATH_SIZE], const char *name, am_error *error)
{
#ifdef _WIN32
    const char *variable = "USERPROFILE";
#else
    const char *variable = "HOME";
#endif
    const char *home = absolute_variable(variable);
    if (!home) return am_fail(error, "there is no home folder: set %s", variable);
    return path_join(path, home, name, error);
}

static bool find_place(char path[PATH_SIZE], place where, am_error *error)
{
    char usual[PATH_SIZE];
    const char *base = absolute_variable(where.variable);
    if (!base && !folder_in_home(usual, where.usual, error)) return false;
    if (!base) base = usual;
    return path_join(path, base, where.inside ? where.inside : base, error);
}

/* Free desktops name these folders in the user's language, in lines like
 * XDG_PICTURES_DIR="$HOME/Bilder". */
static bool find_desktop_folder(char path[PATH_SIZE], const char *variable)
{
    char list[PATH_SIZE], name[PATH_SIZE];
    if (!find_place(list, (place){"XDG_CONFIG_HOME", ".config", "user-dirs.dirs"}, NULL))
        return false;
    size_t size;
    char *text = file_read(list, 1 << 16, &size, NULL);
    if (!text) return false;
    bool found = false;
    for (span rest = {text, text + size}; span_length(rest) && !found;) {
        span line = span_take_line(&rest);
        if (!span_take(&line, variable) || !span_take(&line, "=\"")) continue;
        span_take(&line, "$HOME/");
        span_copy(name, sizeof name, (span){line.start, span_find(line, "\"")});
        found = folder_in_home(path, name, NULL);
    }
    free(text);
    return found;
}

/* Beside the program in a build folder or a bundle; or as installed; or in a checkout. */
static bool find_shipped(char path[PATH_SIZE], am_error *error)
{
    static const char *const ways[] = {"presets", "../share/amalgam/presets", "../presets", NULL};
    char *program_folder = SDL_GetBasePath(), guess[PATH_SIZE];
    bool found = false;
    for (const char *const *way = ways; program_folder && *way && !found; way++)
        found = path_join(guess, program_folder, *way, NULL) && file_exists(guess) &&
                system_real_path(path, guess);
    SDL_free(program_folder);
    return found || am_fail(error, "the presets that come with the program are missing");
}

bool folder_find(char path[PATH_SIZE], folder_kind kind, am_error *error)
{
    if (kind == FOLDER_SHIPPED_PRESETS) return find_shipped(path, error);
    place where = places[kind];
    bool desktop_names_it = !where.inside && !absolute_variable(where.variable);
    return (desktop_names_it && find_desktop_folder(path, where.variable)) ||
           find_place(path, where, error);
}
