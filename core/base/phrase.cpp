// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/phrase.h"

#include <QCoreApplication>

namespace cambium {

QString Phrase::translated() const
{
    return QCoreApplication::translate("cambium::Phrase", m_english);
}

} // namespace cambium
