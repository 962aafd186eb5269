// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/picture.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QGraphicsScene>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace cambium {
namespace {

constexpr int pictureMargin = 12;
constexpr int screenDotsPerInch = 96;

void paintScene(QGraphicsScene& scene, QPaintDevice& device, QSize size)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, size), theme::surface);
    scene.render(&painter, QRectF(QPointF(pictureMargin, pictureMargin), scene.sceneRect().size()));
}

QString fileNameFor(const QString& title, const QString& suffix)
{
    static const QRegularExpression punctuation("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return title.toLower().split(punctuation, Qt::SkipEmptyParts).join('-') + '.' + suffix;
}

} // namespace

QByteArray toPicture(QGraphicsScene& scene, PictureFormat format)
{
    const QSize size = scene.sceneRect().size().toSize() + 2 * QSize(pictureMargin, pictureMargin);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        // Qt would write its own advertisement in their place.
        svg.setTitle(" ");
        svg.setDescription(" ");
        paintScene(scene, svg, size);
    } else if (format == PictureFormat::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Cambium");
        pdf.setResolution(screenDotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / screenDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintScene(scene, pdf, size);
    } else {
        constexpr int sharpness = 2;
        QImage image(sharpness * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        paintScene(scene, image, size);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

void addExportActions(QMenu& menu, bool withData, const std::function<Exportable()>& snapshot)
{
    const auto add = [&](const QString& text, const QString& suffix, std::optional<PictureFormat> format) {
        menu.addAction(text, &menu, [=, parent = menu.parentWidget()] {
            const Exportable content = snapshot();
            const QString path =
                askSavePath(parent, Tr::tr("Export"), fileNameFor(content.title, suffix), "*." + suffix);
            const auto save = [&] { saveFile(path, format ? toPicture(*content.scene, *format) : content.csv); };
            if (path.isEmpty() || !showingErrors(parent, save) || format || content.escapedCells == 0)
                return;
            showNote(
                parent, Tr::tr("Saved"),
                formatCount(
                    content.escapedCells,
                    Tr::tr("%1 cell got an apostrophe in front, so that a spreadsheet will not run it as a formula."),
                    Tr::tr(
                        "%1 cells got an apostrophe in front, so that a spreadsheet will not run them as formulas.")));
        });
    };
    add(Tr::tr("SVG picture…"), "svg", PictureFormat::Svg);
    add(Tr::tr("PNG picture…"), "png", PictureFormat::Png);
    add(Tr::tr("PDF document…"), "pdf", PictureFormat::Pdf);
    if (withData)
        add(Tr::tr("CSV of the numbers…"), "csv", std::nullopt);
}

} // namespace cambium
