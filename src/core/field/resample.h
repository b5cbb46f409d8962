/* am_image_resample, on the engine's threads. */
#ifndef AM_FIELD_RESAMPLE_H
#define AM_FIELD_RESAMPLE_H

#include "base/cpu.h"

bool am_resample(const am_cpu *cpu, am_image *target, const am_image *source, am_fit fit);

#endif
