// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/support/driving.h"

#include "ui/shell/application.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTimer>

#include <stdexcept>

namespace cambium {

void whenDialogOpens(const std::function<bool(QWidget&)>& answer)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [=] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog && answer(*dialog)) {
            timer->stop();
            timer->deleteLater();
        }
    });
    timer->start(5);
}

TestApplication::TestApplication(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, m_home.path().toLocal8Bit());
    // Neither the user's language nor the colours of their desktop may reach a test.
    qputenv("LANGUAGE", "en");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_application = std::make_unique<QApplication>(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    setUpApplication();
}

bool waitUntil(const std::function<bool()>& condition)
{
    // Only a hang should reach this, even under the sanitizers on a busy machine.
    return QTest::qWaitFor(condition, 240'000);
}

QAbstractButton* findButton(const QWidget& root, const QString& text)
{
    for (QAbstractButton* button : root.findChildren<QAbstractButton*>()) {
        if (button->isVisibleTo(&root) && button->text().remove('&').startsWith(text))
            return button;
    }
    return nullptr;
}

void click(const QWidget& root, const QString& text)
{
    if (!waitUntil([&] { return findButton(root, text) && findButton(root, text)->isEnabled(); }))
        throw std::runtime_error("no enabled button: " + text.toStdString());
    findButton(root, text)->click();
}

QWidget& findField(const QWidget& root, const QString& caption)
{
    // Several pages have a field of one name, and the user means the one in view.
    for (const bool mayBeHidden : {false, true}) {
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            if (widget->accessibleName() == caption && (mayBeHidden || widget->isVisibleTo(&root)))
                return *widget;
        }
    }
    throw std::runtime_error("no field: " + caption.toStdString());
}

void choose(const QWidget& root, const QString& caption, const QString& text)
{
    auto& box = dynamic_cast<QComboBox&>(findField(root, caption));
    const int index = box.findText(text, Qt::MatchStartsWith);
    if (index < 0)
        throw std::runtime_error("no item: " + text.toStdString());
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
}

QString visibleText(const QWidget& root)
{
    QStringList lines;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisibleTo(&root))
            lines << label->text();
    }
    return lines.join('\n');
}

QString cellsOf(const QAbstractItemModel& model)
{
    QString cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column)
            cells += model.index(row, column).data().toString() + (column + 1 < model.columnCount() ? '\t' : '\n');
    }
    return cells;
}

void answerFileDialog(const QString& path)
{
    whenDialogOpens([path](QWidget& widget) {
        auto* dialog = qobject_cast<QFileDialog*>(&widget);
        if (!dialog)
            return false;
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        return true;
    });
}

void answerDialog(const QString& buttonText)
{
    whenDialogOpens([buttonText](QWidget& dialog) {
        QAbstractButton* button = findButton(dialog, buttonText);
        if (button)
            button->click();
        return button != nullptr;
    });
}

void checkModel(QAbstractItemModel& model)
{
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal, &model);
}

} // namespace cambium
