/* A sheet of liquid whose height follows the wave equation.
 *
 * Heights and positions are in short sides of the world, so slopes have no unit, and neither
 * depends on the size of the grid. */
#ifndef AM_FIELD_WAVE_H
#define AM_FIELD_WAVE_H

#include "base/cpu.h"
#include "base/grid.h"
#include "field/stroke.h"

typedef enum am_wave_edges { AM_WAVE_REFLECT, AM_WAVE_ABSORB } am_wave_edges;

typedef struct am_wave_medium {
    float speed;     /* short sides a second */
    float viscosity; /* 0 runny to 1 honey */
    float damping;   /* the rate at which amplitude decays, per second */
    int edges;       /* an am_wave_edges */
    float roughest;  /* a governor holds the roughness near this; 0 for no limit */
} am_wave_medium;

enum { AM_WAVE_NOW, AM_WAVE_BEFORE, AM_WAVE_SPARE, AM_WAVE_GRIDS };

typedef struct am_wave {
    am_grid grids[AM_WAVE_GRIDS]; /* heights now, a sub-step ago, and room for the next */
    am_vec2 world;
    float substep, courant; /* the last sub-step's seconds, and cells that a wave travelled in it */
    float roughness;        /* the RMS slope */
    float calm_seconds;     /* for how long it has been too smooth to see */
    bool moving;            /* false while it is exactly flat, when advancing costs nothing */
} am_wave;

/* Gives a wave (zeroed, or from an earlier call) square cells over `world`, `resolution` of them
 * across the short side, and keeps its waves. Untouched if memory runs out. */
bool am_wave_resize(const am_cpu *cpu, am_wave *wave, am_vec2 world, int resolution);
void am_wave_free(am_wave *wave); /* accepts a zeroed wave */
void am_wave_flatten(am_wave *wave);

/* Takes as many equal sub-steps as stability needs. Pass the same `seconds` every time. */
void am_wave_advance(const am_cpu *cpu, am_wave *wave, const am_wave_medium *medium, float seconds);

/* The heights, carried on by `ahead` seconds (less than a tick), with a valid border one cell wide.
 * They last until the next call to any of these functions. Changes nothing that will follow. */
const am_grid *am_wave_heights(const am_cpu *cpu, const am_wave *wave, float ahead);

/* A hollow in the surface, with the displaced liquid heaped around it. */
typedef struct am_dent {
    float radius; /* where it ends; widened if the grid is too coarse for its rings */
    float depth;  /* negative raises. The steepest slope is about 7 rings * depth / radius */
    float rings;  /* crests from the middle to the radius: 1, or more for a train of ripples */
} am_dent;

void am_wave_drop(const am_cpu *cpu, am_wave *wave, am_vec2 centre, am_dent dent);
/* Drags the dent along a line. Lines that join leave one even groove, with no beads at the joints;
 * a line of no length does nothing. */
void am_wave_plough(const am_cpu *cpu, am_wave *wave, am_vec2 from, am_vec2 to, am_dent dent);
/* Ploughs deeper for a faster or harder stroke, and splashes where a drag begins. A pull raises the
 * surface, and hovering does nothing. An ordinary stroke leaves slopes of about `steepness`. */
void am_wave_stroke(const am_cpu *cpu, am_wave *wave, const am_stroke *stroke, float steepness);

/* The same for a mirror, which would look crumpled under a fine wake but shows off a tap's rings.
 */
void am_wave_swell(const am_cpu *cpu, am_wave *wave, am_stroke stroke, float steepness);

#endif
