// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/python_code.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringList>

#include <algorithm>

namespace cambium::python {
namespace {

constexpr qsizetype lineWidth = 100;

bool holdsRemarks(const Code& code)
{
    return std::ranges::any_of(code.items,
                               [](const Code& item) { return !item.remark.isEmpty() || holdsRemarks(item); });
}

} // namespace

QString Code::oneLine() const
{
    QStringList parts;
    for (const Code& item : items)
        parts.append(item.oneLine());
    return head + parts.join(", ") + tail;
}

QString Code::laidOut(qsizetype indent) const
{
    if (QString line = oneLine(); items.empty() || (indent + line.size() <= lineWidth && !holdsRemarks(*this)))
        return line;
    const QString margin = '\n' + QString(indent + 4, ' ');
    QString text = head;
    qsizetype lineStart = -lineWidth;
    for (const Code& item : items) {
        if (!item.remark.isEmpty())
            text += margin + "# " + item.remark;
        const QString part = item.laidOut(indent + 4) + ',';
        const bool sharesLine = tail == "]" && text.size() - lineStart + part.size() < lineWidth;
        lineStart = sharesLine ? lineStart : text.size();
        text += (sharesLine ? " " : margin) + part;
    }
    return text + '\n' + QString(indent, ' ') + tail;
}

QString quoted(const QString& text)
{
    // Every escape that JSON writes means the same in Python.
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

Code listOf(std::vector<Code> items, const QString& keyword)
{
    return {keyword + '[', std::move(items), "]"};
}

} // namespace cambium::python
