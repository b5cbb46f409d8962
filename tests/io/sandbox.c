#include "sandbox.h"

#include "io/file.h"
#include "io/preset.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[PATH_SIZE];

static bool is_dots(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

static void remove_tree(const char *path)
{
    DIR *listing = opendir(path);
    if (!listing) {
        remove(path);
        return;
    }
    char inner[PATH_SIZE];
    for (const struct dirent *item; (item = readdir(listing));)
        if (!is_dots(item->d_name) && path_join(inner, path, item->d_name, NULL))
            remove_tree(inner);
    closedir(listing);
    rmdir(path);
}

static void set_variable(const char *name, const char *value)
{
#ifdef _WIN32
    _putenv_s(name, value);
#else
    setenv(name, value, true);
#endif
}

int sandbox_enter(void **state)
{
    (void)state;
    char name[32];
    snprintf(name, sizeof name, "sandbox-%d", (int)getpid());
    if (!path_absolute(folder, name, NULL)) return -1;
    remove_tree(folder);
    const char *homes[] = {"HOME", "USERPROFILE"};
    const char *others[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_PICTURES_DIR",
                            "XDG_VIDEOS_DIR"};
    for (size_t i = 0; i < sizeof homes / sizeof *homes; i++)
        set_variable(homes[i], folder);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        set_variable(others[i], "");
#ifndef __linux__ /* tests name the user's folders as Linux does */
    char config[PATH_SIZE], memory[PATH_SIZE];
    if (!path_join(config, folder, ".config", NULL) ||
        !path_join(memory, folder, ".local/state", NULL))
        return -1;
    set_variable("APPDATA", config);
    set_variable("XDG_CONFIG_HOME", config);
    set_variable("LOCALAPPDATA", memory);
    set_variable("XDG_STATE_HOME", memory);
#endif
    return file_make_folder(folder, NULL) ? chdir(folder) : -1;
}

int sandbox_leave(void **state)
{
    (void)state;
    int status = chdir("..");
    remove_tree(folder);
    return status;
}

void put_file(const char *path, const char *text)
{
    char parent[PATH_SIZE];
    path_folder(parent, path);
    assert_true(file_make_folder(parent, NULL));
    assert_true(file_write(path, text, strlen(text), NULL));
}

void assert_file_holds(const char *path, const char *text)
{
    size_t size;
    char *found = file_read(path, PRESET_MAX_BYTES, &size, NULL);
    assert_string_equal(found ? found : "(no file)", text);
    free(found);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part)) fail_msg("\"%s\" lacks \"%s\"", text, part);
}

int count_files(const char *path)
{
    DIR *listing = opendir(path);
    if (!listing) return 0;
    int count = 0;
    for (const struct dirent *item; (item = readdir(listing));)
        count += !is_dots(item->d_name);
    closedir(listing);
    return count;
}

const char *setting(const am_settings *settings, const char *section, const char *key)
{
    const am_param *param = am_param_find(am_settings_mode(settings), section, key, NULL);
    assert_non_null(param);
    return am_settings_text(settings, param);
}

void assert_same_settings(const am_settings *a, const am_settings *b)
{
    assert_true(a && b);
    int mode = am_settings_mode(a);
    assert_int_equal(mode, am_settings_mode(b));
    for (int i = 0; i < am_param_count(mode); i++)
        assert_string_equal(am_settings_text(a, am_param_at(mode, i)),
                            am_settings_text(b, am_param_at(mode, i)));
}
