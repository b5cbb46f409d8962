/* The actions that open and close overlays, and that carry out what was asked in them. */
#include "window/actions.h"

#include <string.h>

/* Help and the panel would cover each other, so one gives way. */
void toggle_panel(toy *self)
{
    self->overlays.panel.open = !self->overlays.panel.open;
    self->overlays.help_open = false;
    notices_dismiss(&self->overlays.notices);
}

void toggle_help(toy *self)
{
    self->overlays.help_open = !self->overlays.help_open;
    self->overlays.panel.open = false;
    notices_dismiss(&self->overlays.notices);
    ui_timer_start(&self->overlays.hint_timer, 0);
}

void toggle_statistics(toy *self)
{
    self->overlays.statistics_open = !self->overlays.statistics_open;
}

void go_back(toy *self)
{
    overlays *all = &self->overlays;
    bool *layers[] = {&all->prompt.open, &all->help_open, &all->panel.open, &all->statistics_open};
    for (size_t i = 0; i < SDL_arraysize(layers); i++) {
        if (!*layers[i]) continue;
        *layers[i] = false;
        return;
    }
    if (notices_dismiss(&all->notices) || deck_stop_waiting(&self->deck)) return;
    if (self->fullscreen) toggle_fullscreen(self);
}

/* ---- Questions -------------------------------------------------------------------------------*/

static void ask(toy *self, question kind, const char *wording, const char *suggestion)
{
    self->overlays.question = kind;
    self->overlays.help_open = false;
    prompt_open(&self->overlays.prompt, wording, suggestion);
}

void ask_word(toy *self)
{
    const am_param *text = deck_param(&self->deck, "mercury", "text");
    ask(self, ASK_WORD, "A word for the mercury to form",
        text ? am_settings_text(self->deck.settings, text) : "");
    self->overlays.muffled = true;
}

/* Offers the name that the file will really get: after "gold-2" comes "gold-3". */
void ask_preset_name(toy *self)
{
    const library_entry *entry = &deck_current(&self->deck)->entry;
    char wanted[sizeof entry->name + 3], name[PRESET_NAME_SIZE];
    SDL_snprintf(wanted, sizeof wanted, "%s%s", entry->shipped ? "my-" : "", entry->name);
    char *dash = strrchr(wanted, '-');
    if (dash && strlen(dash) <= 3 && SDL_atoi(dash + 1) > 1) *dash = '\0';
    library_choose_name(&self->deck.presets, self->deck.mode, wanted, false, name);
    ask(self, ASK_PRESET_NAME, "Save these settings as a new preset", name);
}

static void ask_value(toy *self, const am_param *param)
{
    char wording[sizeof self->overlays.prompt.question];
    SDL_snprintf(wording, sizeof wording, "%s.%s", param->section, param->key);
    ask(self, ASK_VALUE, wording, am_settings_text(self->deck.settings, param));
    self->overlays.asked_param = param;
}

/* A drop or a changed file may have switched the mode since the question was put. */
static bool set_value(toy *self, const am_param *asked, const char *text, am_error *error)
{
    const am_param *param = am_param_find(self->deck.mode, asked->section, asked->key, error);
    return param && deck_edit(&self->deck, param, text, error);
}

/* An answer that is refused stays on screen, with the reason, to be put right. */
void take_answer(toy *self)
{
    prompt *line = &self->overlays.prompt;
    am_error *objection = &line->objection;
    switch (self->overlays.question) {
    case ASK_WORD: line->open = !set_word(self, line->text, objection); break;
    case ASK_PRESET_NAME: line->open = !deck_save(&self->deck, line->text, objection); break;
    case ASK_VALUE:
        line->open = !set_value(self, self->overlays.asked_param, line->text, objection);
        break;
    }
}

/* ---- The panel -------------------------------------------------------------------------------*/

panel_view view_for_panel(toy *self)
{
    deck *presets = &self->deck;
    return (panel_view){presets->settings, presets->unedited, deck_current(presets)->entry.name};
}

void act_on_panel(toy *self, const panel_request *request)
{
    am_error error;
    switch (request->action) {
    case PANEL_NOTHING: break;
    case PANEL_SET:
        if (request->param->type == AM_PARAM_CHOICE || request->param->type == AM_PARAM_FILE)
            self->deck.switched = true; /* a new look dissolves in */
        if (!deck_edit(&self->deck, request->param, request->text, &error))
            notices_problem(&self->overlays.notices, &error);
        break;
    case PANEL_TYPE: ask_value(self, request->param); break;
    case PANEL_RESET_ALL:
        self->deck.switched = true;
        deck_revert(&self->deck, NULL);
        break;
    case PANEL_SAVE: ask_preset_name(self); break;
    case PANEL_EDIT: edit_preset(self); break;
    }
}
