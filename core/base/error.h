// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace cambium {

/// Gives free functions a translation context: `Tr::tr("...")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(cambium::Tr)
};

/// Bad input or a failed action. The message is translated, and names the cause and the remedy.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace cambium
