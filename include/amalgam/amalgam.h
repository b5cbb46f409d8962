/* Amalgam's engine: liquid metal, simulated and drawn on the CPU.
 *
 * Choose settings, apply them to an engine, then each frame report touches, advance and render.
 * The library opens no files and has no global state. One thread at a time may use an engine. */
#ifndef AMALGAM_AMALGAM_H
#define AMALGAM_AMALGAM_H

#include "amalgam/engine.h"
#include "amalgam/error.h"
#include "amalgam/image.h"
#include "amalgam/settings.h"

#endif
