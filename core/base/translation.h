// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QLocale>
#include <QStringList>

namespace cambium {

/// The codes of the languages that Cambium speaks, English first.
QStringList spokenLanguages();

/// The first of the wishes that Cambium speaks, and else English.
QString preferredLanguage(const QStringList& wishes = QLocale::system().uiLanguages());

/// From now on, Cambium's text and Qt's own come in that language. The application must exist.
void speak(const QString& language);

} // namespace cambium
