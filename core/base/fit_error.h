// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/phrase.h"

#include <exception>

namespace cambium {

/// A step cannot take its input. In a search this is data: the candidate fails and the run goes on.
class FitError : public std::exception
{
public:
    explicit FitError(Phrase reason) : m_reason(reason) {}

    Phrase reason() const { return m_reason; }
    const char* what() const noexcept override { return m_reason.english(); }

private:
    Phrase m_reason;
};

} // namespace cambium
