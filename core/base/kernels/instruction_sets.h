// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A kernel's source includes this before Highway, so that all are built for the same instruction sets.

// SSSE3 without SSE4 is too rare to repay its compile time, and the kernels need a vector width known when compiling.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#if defined(__GNUC__) && !defined(__clang__)
// g++ 12 reports the deliberately undefined operands in its own AVX-512 header (GCC bug 105593).
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
