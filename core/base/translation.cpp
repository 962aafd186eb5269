// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace cambium {

QStringList spokenLanguages()
{
    QStringList languages{"en"};
    for (const QFileInfo& catalogue : QDir(":/i18n").entryInfoList({"cambium_*.qm"}))
        languages << catalogue.baseName().section('_', 1);
    return languages;
}

QString preferredLanguage(const QStringList& wishes)
{
    // QTranslator would pass over a wish for English, which has no catalogue, and grant a later one.
    const QStringList spoken = spokenLanguages();
    for (const QString& wish : wishes) {
        if (QString language = wish.section('-', 0, 0); spoken.contains(language))
            return language;
    }
    return spoken.first();
}

void speak(const QString& language)
{
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/i18n/cambium_")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(stem + language))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace cambium
