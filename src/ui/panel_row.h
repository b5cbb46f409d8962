/* One row of the panel: a name, and the control that suits the parameter's type. */
#ifndef AMALGAM_UI_PANEL_ROW_H
#define AMALGAM_UI_PANEL_ROW_H

#include "ui/panel.h"

enum { ROW_HEIGHT = 28, ROW_NAME_WIDTH = 150 };

/* With a NULL `param`, is any? */
bool row_is_changed(const panel_view *view, const am_param *param);
void row_request(panel_request *request, panel_action action, const am_param *param);
void row_request_reset(panel_request *request, const panel_view *view, const am_param *param);

void row_draw(ui *frame, rect area, const dial *row, const panel_view *view, bool selected,
              panel_request *request);

#endif
