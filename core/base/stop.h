// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <exception>
#include <stop_token>

namespace cambium {

using StopToken = std::stop_token;

/// Unwinds work that was asked to stop.
class Stopped : public std::exception
{
public:
    const char* what() const noexcept override { return "stopped"; }
};

/// Long loops call this at least every few milliseconds.
inline void throwIfStopped(const StopToken& stop)
{
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace cambium
