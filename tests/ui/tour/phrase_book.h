// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QHash>
#include <QTranslator>

#include <mutex>

namespace cambium {

/// Listens to what the program translates, so that a tour written in English can find a button in any language.
class PhraseBook : public QTranslator
{
public:
    explicit PhraseBook(const QString& language);

    QString translate(const char* context, const char* english, const char* hint, int count) const override;

    /// As the program last said it.
    QString operator()(const QString& english) const;
    /// What it asked for in vain, as it does if Linguist filed a text under another context.
    QStringList untranslated() const;

private:
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_heard;
};

} // namespace cambium
