// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QColor>
#include <QFont>

/// Every colour of the product. The hues follow Okabe and Ito's palette, which colour-blind people can tell apart.
/// They are named as they look on white, and whatever paints on the screen passes them through shade().
namespace cambium::theme {

inline constexpr QColor window(0xf3, 0xf5, 0xf7);
inline constexpr QColor surface(0xff, 0xff, 0xff);
inline constexpr QColor border(0xe1, 0xe6, 0xeb);
inline constexpr QColor outline(0xcd, 0xd5, 0xdd);
inline constexpr QColor text(0x1f, 0x29, 0x33);
inline constexpr QColor muted(0x5b, 0x68, 0x76);
inline constexpr QColor faint(0xa3, 0xae, 0xba);
inline constexpr QColor accent(0x0b, 0x6e, 0x99);
inline constexpr QColor accentDark(0x08, 0x56, 0x78);
inline constexpr QColor selection(0xe1, 0xf0, 0xf7);
inline constexpr QColor highlight(0xd5, 0x5e, 0x00);
inline constexpr QColor highlightTint(0xff, 0xf4, 0xe8);
inline constexpr QColor danger(0xb4, 0x23, 0x18);
inline constexpr QColor dangerTint(0xfd, 0xec, 0xea);
inline constexpr QColor green(0x00, 0x8a, 0x64);
inline constexpr QColor purple(0x9a, 0x4f, 0x96);
inline constexpr QColor amber(0xe6, 0x9f, 0x00);
inline constexpr QColor sky(0x56, 0xb4, 0xe9);

enum class Scheme { Light, Dark };

/// The one on the screen. Exported pictures are always light.
Scheme currentScheme();

/// How one of the colours above looks in that scheme, at the same opacity.
QColor shade(QColor colour, Scheme scheme = currentScheme());

/// The gap between cards, and around a page, in pixels.
inline constexpr int gap = 10;

/// The colour of one of several series or classes. They repeat after seven.
QColor seriesColour(int index);

/// `colour`, letting what lies beneath show through.
QColor translucent(QColor colour, double opacity);

QFont font(int pixels = 13, QFont::Weight weight = QFont::Normal);

/// Gives the application its style and font.
void install();
/// Gives it its colours, at any time. Making many widgets is far quicker before the first call, as under a style sheet
/// Qt styles a widget again whenever one of its ancestors gets a parent.
void apply(Scheme scheme);

} // namespace cambium::theme
