// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/habits.h"

#include "core/base/error.h"
#include "core/run/setting_fields.h"

#include <QSettings>

namespace cambium {
namespace {

QString habitKeyOf(const SettingField& field)
{
    static const QStringList habits{"method", "optimiser", "inner-optimiser", "fitness",
                                    "preset", "time",      "threads",         "memory"};
    return habits.contains(field.name) ? "search/" + field.name : QString();
}

} // namespace

void rememberHabits(const RunSettings& settings)
{
    QSettings store;
    for (const SettingField& field : settingFields()) {
        if (const QString key = habitKeyOf(field); !key.isEmpty())
            store.setValue(key, field.read(settings).value_or(QString()));
    }
}

RunSettings withHabits(RunSettings settings)
{
    const QSettings store;
    for (const SettingField& field : settingFields()) {
        try {
            if (const QString key = habitKeyOf(field); !key.isEmpty() && store.contains(key))
                field.write(settings, store.value(key).toString());
        } catch (const Error&) {
            // It was unset, or is another version's, so the default stands.
        }
    }
    return settings;
}

} // namespace cambium
