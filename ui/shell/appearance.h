// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QObject>

class QDBusVariant;
class QMenu;

namespace cambium {

/// Keeps the application light or dark, as the user chose or as the desktop is.
class Appearance : public QObject
{
    Q_OBJECT
    Q_MOC_INCLUDE(<QDBusVariant>)

public:
    void apply();
    QMenu* makeThemeMenu(QWidget* parent);

private Q_SLOTS:
    void noteDesktopSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void listenToDesktop();

    bool m_isListening = false;
};

/// The user's choice, or else the system's language.
QString chosenLanguage();
QMenu* makeLanguageMenu(QWidget* parent);

} // namespace cambium
