#include "shade/look.h"

#include "shade/environment.h"
#include "shade/material.h"

#define AM_SECTION "metal"
#define AM_SECTION_TYPE am_metal_settings

static const am_param metal_params[] = {
    {AM_CHOICE(material, "mercury", am_material_names), .help = "What the metal is made of"},
    {AM_COLOR(tint, "#ffffff"), .help = "Colours the material; white leaves it alone"},
    {AM_NAME_OR_FILE(environment, "studio", am_environment_names),
     .help = "What the metal reflects: a name, a square matcap, a 2:1 panorama or any picture"},
    {AM_BANDS(bands, ""),
     .help = "Stripes to reflect instead, top to bottom: colour, stop, colour ..."},
    {AM_NUMBER(roughness, "0", 0, 1), .curved = true, .help = "0 mirror to 1 satin"},
    {AM_NUMBER(lean, "0.2", 0, 1),
     .help = "Perspective: how much of the room a flat surface shows"},
    {AM_NUMBER(tilt, "0.1", 0, 0.4), .help = "How far the room rocks"},
    {AM_NUMBER(lights, "0.4", 0, 1), .help = "Brightness of three soft drifting lights"},
    {AM_NUMBER(glint, "0.4", 0, 1), .help = "Brightness of a sweeping streak"},
    {AM_NUMBER(glint_speed, "0.25", 0, 1), .unit = "1/s", .curved = true,
     .help = "Sweeps of the streak"},
    {AM_NUMBER(glint_width, "0.1", 0.02, 0.5), .help = "Width of the streak, in radii of a ball"},
};

const am_section am_metal_section = AM_SECTION_OF(metal_params);

#undef AM_SECTION
#undef AM_SECTION_TYPE
#define AM_SECTION "display"
#define AM_SECTION_TYPE am_display_settings

static const am_param display_params[] = {
    {AM_COLOR(background, "#262a35"), .choices = AM_WORDS("transparent"),
     .help = "The table's colour"},
    {AM_NUMBER(vignette, "0.6", 0, 1),
     .help = "How much the table under metal darkens toward the corners"},
    {AM_NUMBER(shadow, "0.8", 0, 1), .help = "Depth of the shadows that metal casts"},
    {AM_INTEGER(resolution, "auto", 16, 8192), .choices = AM_WORDS("auto"), .unit = "pixels",
     .curved = true,
     .help = "The framebuffer's short side; auto is the finest that holds the frame rate"},
    {AM_CHOICE(filter, "smooth", AM_WORDS("smooth", "pixel")),
     .help = "How a coarse framebuffer is enlarged"},
    {AM_INTEGER(fps, "auto", 10, 500), .choices = AM_WORDS("auto"), .unit = "1/s", .curved = true,
     .help = "The window's frame rate; auto is the display's"},
    {AM_INTEGER(idle_fps, "30", 10, 500), .unit = "1/s", .curved = true,
     .help = "The frame rate when left alone"},
};

const am_section am_display_section = AM_SECTION_OF(display_params);
