// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Comes before any other of dlib's headers. We give dlib only short vectors, and whichever BLAS the user has installed
// would bring its own threads and its own rounding.

// These two read dlib's configuration, which has no include guard.
#include <dlib/assert.h>
#include <dlib/test_for_odr_violations.h>

#undef DLIB_USE_BLAS
#undef DLIB_USE_LAPACK
