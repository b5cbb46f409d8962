#include "shade/surface.h"

bool am_surface_allocate(am_surface *surface, am_size size)
{
    if (am_grid_has_size(surface->fields, size)) return true;
    am_surface next = {0};
    bool allocated = am_grids_allocate(next.fields, AM_SURFACE_FIELDS, size) &&
                     am_grids_allocate(&next.cover, 1, size) &&
                     am_grids_allocate(&next.half, 1, am_size_halved(size)) &&
                     am_grids_allocate(next.quarter, 2, am_size_halved(am_size_halved(size)));
    am_surface_free(allocated ? surface : &next);
    if (allocated) *surface = next;
    return allocated;
}

void am_surface_free(am_surface *surface)
{
    am_grids_free(surface->fields, AM_SURFACE_FIELDS);
    am_grids_free(&surface->cover, 1);
    am_grids_free(&surface->half, 1);
    am_grids_free(surface->quarter, 2);
}
