#include "shade/bloom.h"

#include "field/stencil.h"

static void add_zoomed(const am_grid *target, const am_grid *base, float keep, const am_grid *other,
                       float add, float zoom)
{
    const am_grid source = *other;
    const int width = target->width, height = target->height;
    const am_vec2 step = {(float)source.width / (float)width / zoom,
                          (float)source.height / (float)height / zoom};
    const am_vec2 first = {((float)source.width - 1 - step.x * (float)(width - 1)) / 2,
                           ((float)source.height - 1 - step.y * (float)(height - 1)) / 2};
    am_grid_extend(other);
    for (int x = 0; x < width; x += AM_LANES) {
        am_vf across = am_vmin(first.x + step.x * am_vramp(x), am_vsplat((float)source.width)) + 1;
        am_vi column = am_vtruncate(across);
        am_vf rightward = across - am_vfloat(column);
        for (int y = 0; y < height; y++) {
            float down = first.y + step.y * (float)y + 1;
            const float *above = am_grid_row(&source, (int)down - 1) - 1;
            am_vpair top = am_vload_close_pairs(above, &column),
                     bottom = am_vload_close_pairs(above + source.stride, &column);
            am_vf light = am_vbilinear(top, bottom, rightward, am_vsplat(down - (float)(int)down));
            am_vstore(am_grid_row(target, y) + x,
                      keep * am_vload(am_grid_row(base, y) + x) + add * light);
        }
    }
}

AM_DEFINE_KERNELS(am_bloom_kernels) = {add_zoomed};
