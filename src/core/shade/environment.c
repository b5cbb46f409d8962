#include "shade/environment.h"

#include <stddef.h>

/* clang-format off */
#define GREY(light) {light, light, light}

/* A photographer's tent: bright, nearly neutral, with one black horizon. */
static const am_environment studio = {
    .pitch = 0.50f, .hills = 0.02f,
    .dome = {
        { 1.00f, {0.030f, 0.036f, 0.052f}},
        { 0.80f, {0.13f, 0.15f, 0.20f}},
        { 0.48f, {0.62f, 0.67f, 0.76f}},
        { 0.16f, {1.7f, 1.75f, 1.85f}},
        { 0.015f, {3.2f, 3.1f, 3.0f}},
        {-0.012f, GREY(0.002f)},
        {-0.20f, {0.012f, 0.012f, 0.015f}},
        {-0.55f, {0.22f, 0.21f, 0.21f}},
        {-0.86f, {0.95f, 0.88f, 0.80f}},
        {-1.00f, {0.50f, 0.48f, 0.47f}},
    },
    .panels = {
        {{-0.30f, -0.26f}, {0.52f, 0.40f}, -0.30f, 0.030f, {5.0f, 4.9f, 4.7f}, {0.85f, 0.88f, 0.95f}},
        {{ 0.40f, -0.16f}, {0.13f, 0.80f},  0.12f, 0.035f, GREY(0.002f), {0.05f, 0.055f, 0.07f}},
        {{ 0.56f, -0.18f}, {0.07f, 0.85f},  0.10f, 0.020f, {3.2f, 3.9f, 5.0f}, {1.2f, 1.5f, 2.0f}},
        {{-0.80f,  0.05f}, {0.10f, 1.10f},  0.00f, 0.040f, {4.0f, 3.4f, 2.7f}, {0.9f, 0.7f, 0.5f}},
        {{ 0.05f, -0.80f}, {1.40f, 0.12f},  0.00f, 0.060f, GREY(2.6f), GREY(1.4f)},
    },
};

/* The airbrush painter's chrome: a blue sky, a burning horizon and a desert. */
static const am_environment dusk = {
    .pitch = 0.22f, .hills = 0.045f,
    .dome = {
        { 1.00f, {0.015f, 0.05f, 0.24f}},
        { 0.62f, {0.09f, 0.30f, 0.90f}},
        { 0.26f, {0.85f, 1.25f, 2.0f}},
        { 0.09f, {3.0f, 2.5f, 2.0f}},
        { 0.012f, {5.0f, 2.4f, 0.9f}},
        {-0.012f, {0.004f, 0.002f, 0.004f}},
        {-0.18f, {0.04f, 0.014f, 0.012f}},
        {-0.55f, {0.55f, 0.22f, 0.09f}},
        {-0.88f, {1.7f, 1.15f, 0.72f}},
        {-1.00f, {0.9f, 0.7f, 0.6f}},
    },
    .panels = {
        {{-0.36f, -0.30f}, {0.06f, 0.06f}, 0.0f, 0.10f, {9, 8.5f, 7.5f}, {9, 8.5f, 7.5f}},
        {{ 0.82f, -0.10f}, {0.10f, 1.20f}, 0.0f, 0.08f, {1.5f, 2.2f, 3.5f}, {0.6f, 0.6f, 1.0f}},
    },
};

/* A dim room with tall windows on one side. */
static const am_environment loft = {
    .pitch = 0.62f,
    .dome = {
        { 1.00f, {0.85f, 0.82f, 0.78f}},
        { 0.62f, {0.55f, 0.53f, 0.51f}},
        { 0.25f, {0.10f, 0.095f, 0.095f}},
        { 0.012f, {0.035f, 0.033f, 0.035f}},
        {-0.012f, GREY(0.003f)},
        {-0.30f, {0.05f, 0.04f, 0.03f}},
        {-0.80f, {0.75f, 0.62f, 0.48f}},
        {-1.00f, {0.50f, 0.44f, 0.38f}},
    },
    .panels = {
        {{-0.52f, -0.08f}, {0.15f, 0.62f}, -0.10f, 0.018f, {3.6f, 4.2f, 5.0f}, {1.5f, 1.5f, 1.4f}},
        {{-0.35f, -0.09f}, {0.15f, 0.62f}, -0.10f, 0.018f, {3.6f, 4.2f, 5.0f}, {1.5f, 1.5f, 1.4f}},
        {{-0.17f, -0.10f}, {0.15f, 0.62f}, -0.10f, 0.018f, {3.6f, 4.2f, 5.0f}, {1.5f, 1.5f, 1.4f}},
        {{ 0.55f, -0.10f}, {0.26f, 0.75f},  0.10f, 0.120f, {2.8f, 2.3f, 1.7f}, {0.5f, 0.4f, 0.3f}},
        {{ 0.00f, -0.66f}, {1.30f, 0.09f},  0.00f, 0.040f, GREY(0.01f), GREY(0.04f)},
        {{ 0.00f,  0.46f}, {1.10f, 0.04f},  0.00f, 0.030f, GREY(2.2f), GREY(1.6f)},
    },
};

/* A night club: tubes of magenta and cyan in the dark. */
static const am_environment club = {
    .pitch = 0.45f, .hills = 0.02f,
    .dome = {
        { 1.00f, {0.008f, 0.006f, 0.03f}},
        { 0.62f, {0.07f, 0.07f, 0.34f}},
        { 0.24f, {0.9f, 0.28f, 1.3f}},
        { 0.015f, {4.5f, 1.3f, 1.7f}},
        {-0.012f, GREY(0.002f)},
        {-0.28f, {0.004f, 0.012f, 0.04f}},
        {-0.82f, {0.04f, 0.85f, 1.3f}},
        {-1.00f, {0.03f, 0.25f, 0.6f}},
    },
    .panels = {
        {{-0.30f, -0.28f}, {0.42f, 0.26f}, -0.45f, 0.030f, {3.6f, 4.4f, 5.0f}, {0.35f, 0.8f, 1.7f}},
        {{ 0.48f, -0.18f}, {0.05f, 0.90f},  0.14f, 0.025f, {0.5f, 4.0f, 5.0f}, {0.2f, 1.6f, 3.0f}},
        {{-0.76f,  0.00f}, {0.08f, 1.10f},  0.00f, 0.040f, {5.0f, 0.6f, 2.4f}, {2.0f, 0.1f, 1.0f}},
    },
};

/* A foundry: a furnace below, and one cold skylight. */
static const am_environment furnace = {
    .pitch = 0.34f, .hills = 0.06f,
    .dome = {
        { 1.00f, {0.012f, 0.008f, 0.010f}},
        { 0.62f, {0.16f, 0.07f, 0.05f}},
        { 0.22f, {1.5f, 0.62f, 0.24f}},
        { 0.02f, {5.0f, 3.0f, 1.3f}},
        {-0.02f, {0.010f, 0.002f, 0.001f}},
        {-0.26f, {0.08f, 0.008f, 0.002f}},
        {-0.64f, {1.5f, 0.22f, 0.03f}},
        {-1.00f, {5.0f, 1.9f, 0.35f}},
    },
    .panels = {
        {{-0.30f, -0.34f}, {0.44f, 0.24f}, -0.40f, 0.040f, {4.2f, 4.4f, 5.0f}, {0.9f, 0.65f, 0.55f}},
        {{ 0.66f, -0.16f}, {0.07f, 0.90f},  0.10f, 0.040f, {4.0f, 2.6f, 1.4f}, {2.0f, 0.8f, 0.3f}},
    },
};
/* clang-format on */

#define ENVIRONMENTS(X) X(studio) X(dusk) X(loft) X(club) X(furnace)
#define NAME(name) #name,
#define ADDRESS(name) &(name),

const char *const am_environment_names[] = {ENVIRONMENTS(NAME) NULL};
static const am_environment *const environments[] = {ENVIRONMENTS(ADDRESS)};

const am_environment *am_environment_at(int index)
{
    return environments[index];
}
