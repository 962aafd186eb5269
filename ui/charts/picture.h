// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Any scene, such as a ChartScene or a TreeScene, as a picture.

#include <QString>

#include <functional>
#include <memory>

class QGraphicsScene;
class QMenu;

namespace cambium {

enum class PictureFormat { Svg, Png, Pdf };

/// The bytes of the file.
QByteArray toPicture(QGraphicsScene& scene, PictureFormat format);

/// What a view exports. It is asked when the user picks a format, so a live view exports what was on show then.
struct Exportable
{
    /// Suggests the file's name.
    QString title;
    std::shared_ptr<QGraphicsScene> scene;
    /// Only charts have it.
    QByteArray csv;
    qint64 escapedCells = 0;
};

/// Adds "SVG…", "PNG…", "PDF…" and, if `withData`, "CSV…".
void addExportActions(QMenu& menu, bool withData, const std::function<Exportable()>& snapshot);

} // namespace cambium
