#include "shade/environment.h"

#include <stddef.h>

/* clang-format off */
#define GREY(light) {light, light, light}

/* A photographer's tent: bright, nearly neutral, with one black horizon. */
static const am_environment studio = {
    .pitch = 0.52f, .hills = 0.012f, .sheen = {1.0f, 1.05f, 1.2f},
    .dome = {
        { 1.000f, {0.012f, 0.015f, 0.024f}},
        { 0.890f, {0.06f, 0.07f, 0.10f}},
        { 0.700f, {0.27f, 0.31f, 0.40f}},
        { 0.480f, {0.74f, 0.81f, 0.95f}},
        { 0.200f, {1.6f, 1.7f, 1.85f}},
        { 0.014f, {4.2f, 4.1f, 4.0f}},
        {-0.014f, GREY(0.001f)},
        {-0.240f, {0.008f, 0.009f, 0.012f}},
        {-0.560f, {0.15f, 0.155f, 0.18f}},
        {-0.860f, {1.15f, 1.14f, 1.15f}},
        {-1.000f, {3.0f, 2.85f, 2.7f}},
    },
    .panels = {
        {{-0.31f, -0.20f}, {0.36f, 0.72f}, {0.022f, 0.030f},  0.22f, {6.0f, 5.9f, 5.7f}, 0.05f},
        {{ 0.36f, -0.12f}, {0.17f, 1.30f}, {0.022f, 0.300f}, -0.16f, GREY(0.001f), 0.85f},
        {{ 0.52f, -0.14f}, {0.09f, 1.20f}, {0.020f, 0.300f}, -0.20f, {4.2f, 5.0f, 6.5f}, 0.5f},
        {{-0.70f, -0.26f}, {0.16f, 1.30f}, {0.030f, 0.300f},  0.30f, GREY(0.002f), 0.7f},
        {{-0.74f,  0.30f}, {0.13f, 1.00f}, {0.030f, 0.500f}, -0.38f, {3.2f, 2.7f, 2.1f}, 0.6f},
        {{ 0.80f,  0.22f}, {0.13f, 1.00f}, {0.030f, 0.500f},  0.27f, {1.7f, 2.1f, 2.8f}, 0.6f},
    },
};

/* The airbrush painter's chrome: a blue sky, a burning horizon and a desert. */
static const am_environment dusk = {
    .pitch = 0.22f, .hills = 0.035f, .sheen = {0.5f, 0.9f, 2.0f},
    .dome = {
        { 1.000f, {0.003f, 0.012f, 0.10f}},
        { 0.700f, {0.025f, 0.15f, 0.70f}},
        { 0.330f, {0.40f, 0.95f, 2.1f}},
        { 0.130f, {2.6f, 2.4f, 2.3f}},
        { 0.012f, {7.0f, 1.9f, 0.45f}},
        {-0.012f, {0.002f, 0.001f, 0.004f}},
        {-0.220f, {0.018f, 0.006f, 0.016f}},
        {-0.580f, {0.42f, 0.085f, 0.045f}},
        {-0.880f, {2.2f, 0.80f, 0.24f}},
        {-1.000f, {4.2f, 2.8f, 1.5f}},
    },
    .panels = {
        {{-0.40f, -0.28f}, {0.22f, 0.75f}, {0.020f, 0.250f},  0.50f, {5.0f, 5.2f, 5.5f}, 0.0f},
        {{ 0.66f, -0.24f}, {0.07f, 1.10f}, {0.025f, 0.400f}, -0.32f, {2.6f, 3.4f, 5.0f}, 0.4f},
        {{ 0.78f,  0.26f}, {0.14f, 1.00f}, {0.040f, 0.500f},  0.30f, {0.6f, 1.1f, 2.4f}, 0.5f},
    },
};

/* A dim room with tall windows on one side. */
static const am_environment loft = {
    .pitch = 0.70f, .sheen = GREY(1.0f),
    .dome = {
        { 1.000f, {1.5f, 1.45f, 1.38f}},
        { 0.700f, {0.70f, 0.68f, 0.66f}},
        { 0.420f, {0.16f, 0.155f, 0.16f}},
        { 0.012f, {0.02f, 0.02f, 0.022f}},
        {-0.012f, GREY(0.002f)},
        {-0.250f, {0.03f, 0.026f, 0.022f}},
        {-0.780f, {1.3f, 1.15f, 0.98f}},
        {-1.000f, {0.80f, 0.74f, 0.68f}},
    },
    .panels = {
        {{-0.535f, -0.10f}, {0.15f, 0.75f}, {0.016f, 0.020f},  0.16f, {5.0f, 5.6f, 6.5f}, 0.35f},
        {{-0.375f, -0.07f}, {0.15f, 0.75f}, {0.016f, 0.020f},  0.16f, {5.0f, 5.6f, 6.5f}, 0.35f},
        {{-0.200f, -0.04f}, {0.15f, 0.75f}, {0.016f, 0.020f},  0.16f, {5.0f, 5.6f, 6.5f}, 0.35f},
        {{ 0.270f, -0.10f}, {0.11f, 1.30f}, {0.030f, 0.300f}, -0.14f, GREY(0.004f), 0.9f},
        {{ 0.580f, -0.14f}, {0.28f, 1.10f}, {0.040f, 0.300f}, -0.20f, {4.2f, 3.5f, 2.6f}, 0.2f},
    },
};

/* A night club: magenta and cyan in the dark. */
static const am_environment club = {
    .pitch = 0.45f, .hills = 0.015f, .sheen = {0.6f, 0.5f, 2.2f},
    .dome = {
        { 1.000f, {0.004f, 0.003f, 0.02f}},
        { 0.640f, {0.05f, 0.05f, 0.30f}},
        { 0.240f, {0.9f, 0.24f, 1.3f}},
        { 0.014f, {6.0f, 1.7f, 1.9f}},
        {-0.014f, GREY(0.001f)},
        {-0.300f, {0.002f, 0.008f, 0.03f}},
        {-0.700f, {0.02f, 0.50f, 1.0f}},
        {-0.900f, {0.15f, 1.7f, 2.3f}},
        {-1.000f, {1.4f, 3.6f, 4.0f}},
    },
    .panels = {
        {{-0.33f, -0.22f}, {0.26f, 0.75f}, {0.020f, 0.040f},  0.30f, {3.2f, 5.0f, 6.5f}, 0.0f},
        {{ 0.48f, -0.16f}, {0.06f, 1.20f}, {0.020f, 0.300f}, -0.20f, {0.6f, 4.5f, 6.0f}, 0.6f},
        {{-0.76f,  0.28f}, {0.12f, 1.00f}, {0.030f, 0.500f}, -0.36f, {5.0f, 0.5f, 2.2f}, 0.6f},
    },
};

/* A foundry: a furnace below, and one cold skylight. */
static const am_environment furnace = {
    .pitch = 0.30f, .hills = 0.03f, .sheen = {2.4f, 0.45f, 0.10f},
    .dome = {
        { 1.00f, {0.003f, 0.004f, 0.008f}},
        { 0.70f, {0.025f, 0.034f, 0.06f}},
        { 0.30f, {0.26f, 0.33f, 0.50f}},
        { 0.014f, {1.9f, 2.0f, 2.4f}},
        {-0.014f, {0.003f, 0.0005f, 0.0005f}},
        {-0.20f, {0.07f, 0.002f, 0.002f}},
        {-0.52f, {1.1f, 0.045f, 0.006f}},
        {-0.82f, {4.0f, 0.55f, 0.03f}},
        {-1.00f, {8.0f, 2.8f, 0.40f}},
    },
    .panels = {
        {{-0.36f, -0.26f}, {0.24f, 0.70f}, {0.020f, 0.040f},  0.36f, {4.6f, 5.2f, 6.4f}, 0.0f},
        {{ 0.56f, -0.20f}, {0.10f, 1.20f}, {0.025f, 0.300f}, -0.25f, {6.0f, 0.9f, 0.08f}, 0.8f},
        {{-0.76f, -0.16f}, {0.08f, 1.10f}, {0.025f, 0.400f},  0.24f, {3.6f, 0.35f, 0.03f}, 0.8f},
    },
};

/* Open water just after sunset: gold under rose under indigo. */
static const am_environment twilight = {
    .pitch = 0.30f, .hills = 0.01f, .sheen = {1.0f, 0.6f, 1.6f},
    .dome = {
        { 1.000f, {0.004f, 0.008f, 0.05f}},
        { 0.740f, {0.02f, 0.045f, 0.24f}},
        { 0.520f, {0.16f, 0.13f, 0.52f}},
        { 0.330f, {0.95f, 0.22f, 0.46f}},
        { 0.160f, {3.2f, 0.62f, 0.26f}},
        { 0.010f, {7.0f, 2.8f, 0.70f}},
        {-0.010f, {0.002f, 0.003f, 0.014f}},
        {-0.200f, {0.003f, 0.014f, 0.06f}},
        {-0.520f, {0.012f, 0.11f, 0.28f}},
        {-0.850f, {0.12f, 0.62f, 0.95f}},
        {-1.000f, {1.0f, 1.9f, 2.2f}},
    },
    .panels = {
        {{-0.56f, -0.34f}, {0.14f, 0.70f}, {0.025f, 0.250f},  0.55f, {4.0f, 4.2f, 5.5f}, 0.0f},
        {{ 0.74f, -0.22f}, {0.07f, 1.10f}, {0.025f, 0.400f}, -0.30f, {5.0f, 1.8f, 1.0f}, 0.4f},
    },
};
/* clang-format on */

#define ENVIRONMENTS(X) X(studio) X(dusk) X(loft) X(club) X(furnace) X(twilight)
#define NAME(name) #name,
#define ADDRESS(name) &(name),

const char *const am_environment_names[] = {ENVIRONMENTS(NAME) NULL};
static const am_environment *const environments[] = {ENVIRONMENTS(ADDRESS)};

const am_environment *am_environment_at(int index)
{
    return environments[index];
}
