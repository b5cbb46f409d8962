/* The look: smoked glass and silver, with amber for what has been changed and coral for trouble.
 * Every word sits on a card, so it reads the same over a black table and a white one. */
#ifndef AMALGAM_UI_THEME_H
#define AMALGAM_UI_THEME_H

#define COLOR_CARD 0xf5131418u
#define COLOR_SHADOW 0x58000000u
#define COLOR_HAIRLINE 0x22ffffffu
#define COLOR_FIELD 0x0bffffffu
#define COLOR_WASH 0x12ffffffu /* under what is pointed at */
#define COLOR_GROOVE 0x2cffffffu

#define COLOR_TEXT 0xfff1f2f5u
#define COLOR_SOFT 0xffc3c7cfu
#define COLOR_DIM 0xff8e939eu
#define COLOR_FAINT 0xff747983u
#define COLOR_ON_SILVER 0xff15161au

#define COLOR_CHANGED 0xfff2c078u
#define COLOR_TROUBLE_RIM 0x70ff6f61u
#define COLOR_LIVE 0xff6fd98fu
#define COLOR_TROUBLE 0xffff6f61u

/* In units. */
enum {
    MARGIN = 16,  /* between a card and the window's edge */
    PADDING = 16, /* between a card's edge and its contents */
    GAP = 8,      /* between cards */
    CARD_RADIUS = 14,
    CONTROL_RADIUS = 7,
    ROUND = 1000, /* the radius of pills and discs */
};

#ifdef __APPLE__
#define COMMAND_KEY "Cmd"
#define COMMAND_MODIFIER KMOD_GUI
#else
#define COMMAND_KEY "Ctrl"
#define COMMAND_MODIFIER KMOD_CTRL
#endif

#endif
