// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/tour/tour.h"

#include "core/base/files.h"
#include "tests/ui/tour/blemishes.h"
#include "ui/learn/lesson.h"
#include "ui/runs/open_run.h"
#include "ui/search/settings_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

#include <cstdio>

namespace cambium {
namespace {

void require(bool holds, const QString& what)
{
    if (!holds)
        throw std::runtime_error("the tour found no " + what.toStdString());
}

bool isBackgroundBusy(const QWidget& window)
{
    // A lesson's paused search keeps its thread.
    auto* lesson = dynamic_cast<Lesson*>(window.findChild<QWidget*>("lessonView"));
    const OpenRun* run = lesson ? lesson->runCursor().run().get() : nullptr;
    const int waiting = run && run->state() == OpenRun::State::Paused ? 1 : 0;
    return QThreadPool::globalInstance()->activeThreadCount() > waiting;
}

/// Handles events until neither they nor the background have had work for a while. Gives the time of the last work.
qint64 settle(const QWidget& window, const QElapsedTimer& clock)
{
    constexpr int quietMilliseconds = 60;
    qint64 lastWork = clock.elapsed();
    while (clock.elapsed() < lastWork + quietMilliseconds) {
        const qint64 before = clock.elapsed();
        QTest::qWait(1);
        if (isBackgroundBusy(window) || clock.elapsed() > before + 3)
            lastWork = clock.elapsed();
    }
    return lastWork;
}

} // namespace

Tour::Tour(const Options& options) : m_options(options), m_said(options.language) {}

QStringList Tour::run()
{
    m_clock.start();
    m_window.resize(m_options.size);
    m_window.show();
    visitData();
    visitSearch();
    visitResults();
    visitPredict();
    visitSavedRun();
    visitComparison();
    visitStudy();
    visitLessons();
    visitHelp();
    for (const QString& english : m_said.untranslated())
        m_blemishes << "untranslated: " + english;
    return m_blemishes;
}

void Tour::visitData()
{
    stop("welcome");
    for (const PageId page : {PageId::Search, PageId::Results, PageId::Predict, PageId::Compare}) {
        go(page);
        stop("empty-" + QString::number(int(page) + 1));
    }
    m_window.open(m_options.table);
    stop("data");
    press("Groups, time and test rows");
    press("How the file is written");
    stop("data-unfolded");
}

void Tour::visitSearch()
{
    press("Continue to the search");
    auto& settings = *m_window.currentPage()->findChild<SettingsPanel*>();
    settings.setSettings(
        m_options.quick
            ? RunSettings{.preset = Preset::Light, .ensemble = Ensembling::Greedy, .generations = 3, .population = 10}
            : RunSettings{.seconds = 10});
    stop("search-ready");
    stopAtModalDialog("operators", [&] { press(m_said("Operators (%1 of %2)…").section('%', 0, 0)); });
    press("Start");
    const auto& runs = m_window.workspace().runs();
    require(waitUntil([&] { return !runs.empty() && runs.back()->history().best(0) != 0; }), "first result");
    stop("search-first-result");
    require(waitUntil([&] { return runs.back()->state() != OpenRun::State::Searching || runs.back()->seconds() > 5; }),
            "progress");
    stop("search-running");
    waitForSearch();
    stop("search");
    openTab("Lineage");
    stop("lineage");
    openTab("Fitness");
    stopAtModalDialog("extend", [&] { press("Extend…"); });

    const auto sections = settings.findChildren<QAbstractButton*>();
    for (const char* name : {"settings-unfolded", "settings-folded"}) {
        for (QAbstractButton* section : sections) {
            if (section->property("role") == "section")
                section->toggle();
        }
        stop(name);
    }
}

void Tour::visitResults()
{
    go(PageId::Results);
    stop("results");
    for (const auto& [tab, name] :
         {std::pair{"Curves", "curves"}, {"Columns", "columns"}, {"Ten folds", "ten-folds"}, {"Edit", "edit"}}) {
        openTab(tab);
        stop(name);
    }
    for (const auto& [action, file] : {std::pair{"Report (HTML)…", "report.html"},
                                       {"Fitted model (ONNX)…", "model.onnx"},
                                       {"Script that retrains it (Python)…", "pipeline.py"},
                                       {"Save model…", "tour.cambium-model"}}) {
        const QString path = m_scratch.filePath(file);
        answerFileDialog(path);
        trigger(*m_window.currentPage(), action);
        require(waitUntil([&] { return !m_window.currentPage()->isSaving(); }) && QFileInfo::exists(path), path);
        stop("save-" + QFileInfo(path).suffix());
    }
}

void Tour::visitPredict()
{
    m_window.open(m_scratch.filePath("tour.cambium-model"));
    stop("model");
    answerFileDialog(m_options.table);
    press("Open a table…");
    stop("predict");
    answerFileDialog(m_scratch.filePath("predictions.csv"));
    press("Save predictions…");
    stop("save-predictions");
    openTab("One row");
    stop("predict-one-row");
}

void Tour::visitSavedRun()
{
    m_window.open(m_window.workspace().runs().back()->path());
    stop("reopen");
    auto& slider = dynamic_cast<QSlider&>(findField(m_window, m_said("Generation")));
    slider.setValue(slider.maximum() / 2);
    stop("replay");
    go(PageId::Data);
    stop("welcome-again");
}

void Tour::visitComparison()
{
    go(PageId::Compare);
    choose(m_window, m_said("Table"), m_said("Moons (generated)"));
    dynamic_cast<QComboBox&>(findField(m_window, m_said("Budget of each arm")))
        .setCurrentIndex(m_options.quick ? 0 : 1);
    press("Compare");
    waitForSearch();
    stop("compare");
    openTab("Pipelines");
    stop("compare-pipelines");
}

void Tour::visitStudy()
{
    saveFile(m_scratch.filePath("plan.json"),
             QString(R"({"tables": [":/samples/iris.csv", ":/samples/wine.csv", ":/samples/house-votes.csv"],
                 "rounds": %1, "budgets": {"generations": [%1, %2]}, "options": {"preset": "light", "population": 6},
                 "arms": {"static": {"fitness": "static"}, "dynamic": {}}})")
                 .arg(m_options.quick ? 1 : 5)
                 .arg(m_options.quick ? 2 : 10)
                 .toUtf8());
    openTab("A study of many tables");
    stop("study-plan");
    answerFileDialog(m_scratch.filePath("plan.json"));
    press("Open a plan…");
    stopAtModalDialog("study-arm", [&] { press("Add an arm…"); });
    answerFileDialog(m_scratch.filePath("study"));
    press("Run the plan…");
    waitForSearch();
    stop("study");
    for (const char* tab : {"Searches", "Tests", "Time"}) {
        openTab(tab);
        stop("study-" + QString(tab).toLower());
    }
}

void Tour::visitLessons()
{
    const QList<QStringList> lessons{{"Add a transformer"},
                                     {"Draw six pipelines", "Run one generation"},
                                     {"Score it once", m_options.quick ? "Another split" : "All %1 splits"},
                                     m_options.quick ? QStringList() : QStringList{"Search pure noise"},
                                     m_options.quick ? QStringList() : QStringList{"Run 30 generations"},
                                     {"Place the swarm", "Move once"}};
    go(PageId::Learn);
    for (int lesson = 0; lesson < lessons.size(); ++lesson) {
        dynamic_cast<QTabBar&>(findField(m_window, m_said("Lessons"))).setCurrentIndex(lesson);
        for (const QString& button : lessons[lesson])
            press(m_said(button).section('%', 0, 0));
        stop("lesson-" + QString::number(lesson + 1));
    }
}

void Tour::visitHelp()
{
    go(PageId::Data);
    for (const auto& [action, name] : {std::pair{"&Tutorial", "manual"}, {"&About Cambium", "about"}}) {
        trigger(m_window, action);
        QDialog* dialog = m_window.findChildren<QDialog*>().constLast();
        stop(name, dialog);
        dialog->close();
    }
}

void Tour::trigger(QWidget& owner, const QString& english)
{
    const auto actions = owner.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, m_said(english), &QAction::text);
    require(found != actions.end() && (*found)->isEnabled(), english);
    (*found)->trigger();
}

void Tour::openTab(const QString& english)
{
    for (QTabBar* tabs : m_window.currentPage()->findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == m_said(english))
                return tabs->setCurrentIndex(tab);
        }
    }
    require(false, english);
}

void Tour::waitForSearch()
{
    require(waitUntil([&] { return !m_window.workspace().isSearching(); }), "end of the search");
}

void Tour::stop(const QString& name, QWidget* dialog)
{
    const qint64 milliseconds = m_window.workspace().isSearching() ? m_clock.elapsed() : settle(m_window, m_clock);
    std::printf("%-20s %7.2f s\n", qPrintable(name), double(milliseconds) / 1000);
    QWidget& shown = dialog ? *dialog : m_window;
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (const QString& blemish : blemishesIn(shown))
        m_blemishes << name + ": " + blemish;
    if (shown.width() > m_options.size.width() || shown.height() > m_options.size.height())
        m_blemishes << name + QString(": it needs %1 x %2 pixels").arg(shown.width()).arg(shown.height());
    if (!m_options.pictures.isEmpty())
        require(shown.grab().save(m_options.pictures + '/' + name + ".png"), m_options.pictures);
    m_window.resize(m_options.size);
    m_clock.restart();
}

void Tour::stopAtModalDialog(const QString& name, const std::function<void()>& open)
{
    whenDialogOpens([this, name](QWidget& dialog) {
        stop(name, &dialog);
        return dialog.close();
    });
    open();
}

} // namespace cambium
