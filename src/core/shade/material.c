#include "shade/material.h"

#include <stddef.h>

#define MATERIALS(X)                                                                               \
    X(mercury, {0.78f, 0.79f, 0.81f}, 0)                                                           \
    X(chrome, {0.65f, 0.69f, 0.72f}, 0)                                                            \
    X(silver, {0.99f, 0.99f, 0.97f}, 0)                                                            \
    X(gold, {1.0f, 0.56f, 0.16f}, 0)                                                               \
    X(copper, {0.95f, 0.46f, 0.30f}, 0)                                                            \
    X(obsidian, {0.07f, 0.075f, 0.095f}, 0)                                                        \
    X(oil, {0.52f, 0.52f, 0.56f}, 0.7f)

#define NAME(name, ...) #name,
#define ROW(name, ...) {__VA_ARGS__},

const char *const am_material_names[] = {MATERIALS(NAME) NULL};
static const am_material materials[] = {MATERIALS(ROW)};

const am_material *am_material_at(int index)
{
    return &materials[index];
}
