// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QString;

namespace cambium {

/// English text that is translated when it is shown. It lets numeric code speak to users without depending on Qt.
class Phrase
{
public:
    constexpr Phrase() = default;

    /// Marks a literal for Qt Linguist, which looks for calls named `tr`.
    static constexpr Phrase tr(const char* english) { return Phrase(english); }

    constexpr const char* english() const { return m_english; }
    QString translated() const;

private:
    constexpr explicit Phrase(const char* english) : m_english(english) {}

    const char* m_english = "";
};

} // namespace cambium
