// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>

#include <array>

namespace cambium::theme {
namespace {

class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        // A click on a slider's track goes straight there.
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QString styleSheet()
{
    // A name comes before any other that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names = {{"@window", window},
                                                                         {"@surface", surface},
                                                                         {"@border", border},
                                                                         {"@outline", outline},
                                                                         {"@text", text},
                                                                         {"@muted", muted},
                                                                         {"@faint", faint},
                                                                         {"@accentDark", accentDark},
                                                                         {"@accent", accent},
                                                                         {"@selection", selection},
                                                                         {"@highlightTint", highlightTint},
                                                                         {"@dangerTint", dangerTint}};
    QString sheet = QString::fromUtf8(readFile(":/style.qss", 1 << 20));
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

QPalette palette()
{
    QPalette palette(surface, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, muted);
    return palette;
}

} // namespace

QColor seriesColour(int index)
{
    static constexpr std::array colours = {
        accent, highlight, green, purple, QColor(0xe6, 0x9f, 0x00), QColor(0x56, 0xb4, 0xe9), text};
    return colours[std::size_t(index) % colours.size()];
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

QFont font(int pixels, QFont::Weight weight)
{
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

void apply()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette());
    QApplication::setFont(font());
    qApp->setStyleSheet(styleSheet());
}

} // namespace cambium::theme
