// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The small parts that every page is made of. Labels made here show their text as it is, never as HTML.

#include <QFrame>
#include <QLabel>

#include <functional>

class QBoxLayout;
class QMenu;
class QPushButton;
class QTableView;

namespace cambium {

enum class TextRole { Body, Muted, Heading, Title };

QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/// A label that wraps.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Body);

enum class ButtonRole { Plain, Primary, Link };

QPushButton* makeButton(const QString& text, ButtonRole role = ButtonRole::Plain,
                        const std::function<void()>& onClick = {});

/// A link that opens `menu`.
QPushButton* makeMenuButton(const QString& text, QMenu* menu);

/// Whole rows selected one at a time, no grid and no row numbers.
QTableView* makeTableView();

/// A caption above an editor, which also names the editor for screen readers. `help` is the tooltip.
QWidget* makeField(const QString& caption, QWidget* editor, const QString& help = {});

/// A heading that folds `content` away. It starts folded.
QWidget* makeSection(const QString& title, QWidget* content);

/// `content` in a frameless area that scrolls up and down.
QWidget* makeScrolling(QWidget* content);

/// What an empty page shows: a title, a sentence and perhaps a button, centred.
QWidget* makePlaceholder(const QString& title, const QString& text, QWidget* action = nullptr);

/// One line that ends in an ellipsis where it does not fit, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(TextRole role = TextRole::Muted, Qt::Alignment alignment = Qt::AlignLeft);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A white panel. Its header has a title, a note on the right and perhaps buttons; without a title there is none.
class Card : public QFrame
{
public:
    explicit Card(const QString& title = {}, QWidget* content = nullptr);

    void setTitle(const QString& title);
    void setNote(const QString& note);
    void addToHeader(QWidget* widget);
    /// Top to bottom, below the header.
    QBoxLayout* body() const { return m_body; }

private:
    QLabel* m_title;
    ElidedLabel* m_note;
    QBoxLayout* m_header;
    QBoxLayout* m_body;
};

/// The narrow card on the left of a page, in which `settings` scroll. They leave 10 pixels free on their right.
Card* makeSettingsCard(QWidget* settings);

/// A tinted message within a page. It is hidden while it has no text.
class Banner : public QFrame
{
public:
    Banner();

    void inform(const QString& text) { present(text, "note"); }
    void warn(const QString& text) { present(text, "warning"); }
    void fail(const QString& text) { present(text, "error"); }
    void clear() { inform({}); }
    /// Puts a button or the like at the right end.
    void addWidget(QWidget* widget);
    QString text() const { return m_label->text(); }

private:
    void present(const QString& text, const char* tone);

    QLabel* m_label;
};

} // namespace cambium
