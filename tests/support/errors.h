// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/error.h"

#include <gmock/gmock.h>

namespace cambium {

/// For EXPECT_THAT: a callable that throws Error with these words in its message.
inline auto failsWith(const char* words)
{
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

} // namespace cambium
