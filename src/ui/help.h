/* The keys, in brief and in full. */
#ifndef AMALGAM_UI_HELP_H
#define AMALGAM_UI_HELP_H

#include "ui/ui.h"

/* One line at the bottom of `area`, with as many hints as fit. */
void hints_draw(ui *frame, rect area);
/* Every key and gesture, in the middle of the window. True when clicked. */
bool help_draw(ui *frame);

#endif
