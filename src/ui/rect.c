/* Arithmetic on rectangles. */
#include "ui/rect.h"

bool rect_contains(rect area, float x, float y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

rect rect_inset(rect area, float x, float y)
{
    return (rect){area.x + x, area.y + y, area.width - 2 * x, area.height - 2 * y};
}

rect rect_centered(rect area, float width, float height)
{
    return rect_inset(area, (area.width - width) / 2, (area.height - height) / 2);
}

rect rect_cut_left(rect *area, float width)
{
    area->x += width;
    area->width -= width;
    return (rect){area->x - width, area->y, width, area->height};
}

rect rect_cut_right(rect *area, float width)
{
    area->width -= width;
    return (rect){area->x + area->width, area->y, width, area->height};
}

rect rect_cut_top(rect *area, float height)
{
    area->y += height;
    area->height -= height;
    return (rect){area->x, area->y - height, area->width, height};
}

rect rect_cut_bottom(rect *area, float height)
{
    area->height -= height;
    return (rect){area->x, area->y + area->height, area->width, height};
}
