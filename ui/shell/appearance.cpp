// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/appearance.h"

#include "core/base/error.h"
#include "core/base/translation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QMenu>
#include <QSettings>

namespace cambium {
namespace {

constexpr auto themeKey = "theme";
constexpr auto languageKey = "language";
/// Kept, so that the next start does not flash white while it waits for the portal.
constexpr auto desktopIsDarkKey = "desktopIsDark";

// Qt 6.4 does not tell whether the desktop is dark. The freedesktop.org settings portal does.
constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto colourSchemeKey = "color-scheme";
constexpr uint prefersDark = 1;

/// Ticks one of some titles, and stores its value under `key`. The first leaves the choice to the system.
QMenu* makePreferenceMenu(const QString& title, QWidget* parent, const char* key,
                          QList<std::pair<QString, QString>> choices, const std::function<void()>& onChosen)
{
    auto* menu = new QMenu(title, parent);
    auto* group = new QActionGroup(menu);
    choices.prepend({Tr::tr("As the system"), {}});
    for (const auto& choice : std::as_const(choices)) {
        QAction* action = menu->addAction(choice.first, menu, [=] {
            QSettings().setValue(key, choice.second);
            onChosen();
        });
        action->setCheckable(true);
        action->setChecked(choice.second == QSettings().value(key).toString());
        group->addAction(action);
    }
    return menu;
}

} // namespace

QMenu* Appearance::makeThemeMenu(QWidget* parent)
{
    return makePreferenceMenu(tr("&Theme"), parent, themeKey, {{tr("Light"), "light"}, {tr("Dark"), "dark"}},
                              [this] { apply(); });
}

void Appearance::apply()
{
    const QString choice = QSettings().value(themeKey).toString();
    if (choice.isEmpty() && !std::exchange(m_isListening, true))
        listenToDesktop();
    const bool isDark = choice.isEmpty() ? QSettings().value(desktopIsDarkKey).toBool() : choice == "dark";
    theme::apply(isDark ? theme::Scheme::Dark : theme::Scheme::Light);
}

void Appearance::listenToDesktop()
{
    // Qt looks the slot's types up by name, and otherwise connects nothing.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(noteDesktopSetting(QString, QString, QDBusVariant)));
    // Without waiting, as a portal can take seconds to start.
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question << appearanceGroup << colourSchemeKey), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // Read wraps its answer in a second variant. With no answer, the desktop counts as light.
        const QDBusPendingReply<QDBusVariant> answer = *call;
        noteDesktopSetting(appearanceGroup, colourSchemeKey,
                           answer.isValid() ? answer.value().variant().value<QDBusVariant>() : QDBusVariant());
    });
}

void Appearance::noteDesktopSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == colourSchemeKey) {
        QSettings().setValue(desktopIsDarkKey, value.variant().toUInt() == prefersDark);
        apply();
    }
}

QString chosenLanguage()
{
    return preferredLanguage(QStringList(QSettings().value(languageKey).toString()) + QLocale::system().uiLanguages());
}

QMenu* makeLanguageMenu(QWidget* parent)
{
    QList<std::pair<QString, QString>> choices;
    for (const QString& code : spokenLanguages()) {
        // Qt would name the region too, as in "español de España".
        const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName().section(' ', 0, 0);
        choices.emplace_back(name.left(1).toUpper() + name.mid(1), code);
    }
    return makePreferenceMenu(Tr::tr("&Language"), parent, languageKey, choices, [parent] {
        showNote(parent, Tr::tr("Language"),
                 Tr::tr("The language changes when Cambium next starts. All but English are machine translations."));
    });
}

} // namespace cambium
