/* The look: smoked glass and silver, with amber for what has been changed and coral for trouble.
 * Every word sits on a card, so it reads the same over a black table and a white one. */
#ifndef UI_THEME_H
#define UI_THEME_H

#define COLOR_CARD 0xf5131418U
#define COLOR_SHADOW 0x58000000U
#define COLOR_HAIRLINE 0x22ffffffU
#define COLOR_FIELD 0x0bffffffU
#define COLOR_WASH 0x12ffffffU /* under what is pointed at */
#define COLOR_GROOVE 0x2cffffffU

#define COLOR_TEXT 0xfff1f2f5U
#define COLOR_SOFT 0xffc3c7cfU
#define COLOR_DIM 0xff8e939eU
#define COLOR_FAINT 0xff747983U
#define COLOR_ON_SILVER 0xff15161aU

#define COLOR_CHANGED 0xfff2c078U
#define COLOR_TROUBLE_RIM 0x70ff6f61U
#define COLOR_LIVE 0xff6fd98fU
#define COLOR_TROUBLE 0xffff6f61U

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
