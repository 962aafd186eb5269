// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/tour/phrase_book.h"

namespace cambium {

PhraseBook::PhraseBook(const QString& language)
{
    if (language != "en" && !load(":/i18n/cambium_" + language))
        throw std::runtime_error("no such language: " + language.toStdString());
    QCoreApplication::installTranslator(this);
}

QString PhraseBook::translate(const char* context, const char* english, const char* hint, int count) const
{
    QString translation = QTranslator::translate(context, english, hint, count);
    if (!isEmpty() && QByteArrayView(context).startsWith("cambium") && *english != '\0') {
        const std::scoped_lock lock(m_mutex);
        m_heard[english] = translation;
    }
    return translation;
}

QString PhraseBook::operator()(const QString& english) const
{
    const std::scoped_lock lock(m_mutex);
    return m_heard.value(english, english);
}

QStringList PhraseBook::untranslated() const
{
    const std::scoped_lock lock(m_mutex);
    return m_heard.keys(QString());
}

} // namespace cambium
