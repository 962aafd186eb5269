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

struct Ink
{
    /// Its name in the style sheet.
    const char* name;
    QColor light;
    QColor dark;
};

// A name comes before any other that it starts with.
constexpr auto inks = std::to_array<Ink>({
    {"@window", window, {0x14, 0x19, 0x1f}},
    {"@surface", surface, {0x1e, 0x25, 0x2d}},
    {"@border", border, {0x30, 0x3a, 0x45}},
    {"@outline", outline, {0x45, 0x52, 0x60}},
    {"@text", text, {0xe6, 0xeb, 0xf0}},
    {"@muted", muted, {0xa3, 0xb0, 0xbd}},
    {"@faint", faint, {0x6c, 0x7a, 0x89}},
    {"@accentDark", accentDark, {0x8c, 0xcf, 0xf2}},
    {"@accent", accent, {0x56, 0xb4, 0xe9}},
    {"@selection", selection, {0x21, 0x3b, 0x4c}},
    {"@highlightTint", highlightTint, {0x40, 0x31, 0x20}},
    {"@highlight", highlight, {0xf2, 0x85, 0x35}},
    {"@dangerTint", dangerTint, {0x4a, 0x27, 0x28}},
    {"@danger", danger, {0xff, 0x8f, 0x85}},
    {"@green", green, {0x2f, 0xbf, 0x95}},
    {"@purple", purple, {0xd6, 0x8f, 0xc0}},
    {"@amber", amber, {0xf0, 0xe4, 0x42}},
    {"@sky", sky, {0x6a, 0x7f, 0xe8}},
});

QString styleSheet(Scheme scheme)
{
    QString sheet = QString::fromUtf8(readFile(":/style.qss", 1 << 20));
    for (const Ink& ink : inks)
        sheet.replace(ink.name, shade(ink.light, scheme).name());
    return sheet.replace("@scheme", scheme == Scheme::Dark ? "dark" : "light");
}

QPalette palette(Scheme scheme)
{
    const auto in = [scheme](QColor colour) { return shade(colour, scheme); };
    QPalette palette(in(surface), in(window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, in(text));
        palette.setColor(QPalette::Disabled, role, in(muted));
    }
    palette.setColor(QPalette::Base, in(surface));
    palette.setColor(QPalette::AlternateBase, in(window));
    palette.setColor(QPalette::Highlight, in(selection));
    palette.setColor(QPalette::Link, in(accent));
    palette.setColor(QPalette::PlaceholderText, in(muted));
    return palette;
}

} // namespace

Scheme currentScheme()
{
    return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? Scheme::Dark : Scheme::Light;
}

QColor shade(QColor colour, Scheme scheme)
{
    const auto* ink = std::ranges::find(inks, colour.rgb(), [](const Ink& each) { return each.light.rgb(); });
    return scheme == Scheme::Light || ink == inks.end() ? colour : translucent(ink->dark, colour.alphaF());
}

QColor seriesColour(int index)
{
    static constexpr std::array colours = {accent, highlight, green, purple, amber, sky, text};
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

void install()
{
    QApplication::setStyle(new Style);
    QApplication::setFont(font());
}

void apply(Scheme scheme)
{
    if (scheme == currentScheme() && !qApp->styleSheet().isEmpty())
        return;
    // Going straight from one sheet to another takes seconds, as Qt styles each widget again for every ancestor.
    qApp->setStyleSheet({});
    QApplication::setPalette(palette(scheme));
    qApp->setStyleSheet(styleSheet(scheme));
}

} // namespace cambium::theme
