// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/job.h"

#include "core/base/error.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace cambium {
namespace {

constexpr int progressSteps = 200;
/// Taken on both sides of Qt's event queue, whose own lock ThreadSanitizer cannot see.
std::mutex handOver;

} // namespace

Job::~Job()
{
    m_stop.request_stop();
}

void Job::cancel()
{
    m_stop.request_stop();
    if (std::exchange(m_running, false))
        Q_EMIT ended();
}

void Job::launch(const QString& description, std::function<Delivery(const JobContext&)> work)
{
    m_stop.request_stop();
    m_stop = {};
    m_running = true;
    const StopToken stop = m_stop.get_token();
    Q_EMIT started(description);

    // The destructor asks for a stop, so whatever passes this check may use `this`.
    const auto post = [stop, application = QCoreApplication::instance()](const Delivery& delivery) {
        const auto unlessStale = [=] {
            handOver.lock();
            handOver.unlock();
            if (!stop.stop_requested())
                delivery();
        };
        const std::scoped_lock lock(handOver);
        QMetaObject::invokeMethod(application, unlessStale, Qt::QueuedConnection);
    };
    const auto progress = [this, post, shown = std::make_shared<std::atomic<int>>(-1)](double share) {
        const int step = int(share * progressSteps);
        if (shown->exchange(step) != step)
            post([this, share] { Q_EMIT progressed(share); });
    };
    QThreadPool::globalInstance()->start([this, post, context = JobContext{stop, progress}, work = std::move(work)] {
        Delivery delivery = [] {};
        const auto failWith = [&](const QString& message) { delivery = [this, message] { Q_EMIT failed(message); }; };
        try {
            delivery = work(context);
        } catch (const Stopped&) {
            // There is nothing to deliver.
        } catch (const std::bad_alloc&) {
            failWith(Tr::tr("There is not enough memory. Close other programs, or use a smaller table."));
        } catch (const std::exception& error) {
            failWith(QString::fromUtf8(error.what()));
        }
        post([this, delivery] {
            m_running = false;
            Q_EMIT ended();
            delivery();
        });
    });
}

QWidget* makeJobBar(Job& job)
{
    auto* bar = new QWidget;
    QLabel* label = makeLabel({}, TextRole::Muted);
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(Tr::tr("Progress"));
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(label);
    layout->addWidget(progress, 1);
    layout->addWidget(makeButton(Tr::tr("Cancel"), ButtonRole::Link, [&job] { job.cancel(); }));
    bar->hide();

    auto* delay = new QTimer(bar);
    delay->setSingleShot(true);
    QObject::connect(delay, &QTimer::timeout, bar, &QWidget::show);
    QObject::connect(&job, &Job::started, bar, [=](const QString& description) {
        label->setText(description);
        progress->setRange(0, 0);
        delay->start(200);
    });
    QObject::connect(&job, &Job::progressed, bar, [=](double share) {
        progress->setRange(0, progressSteps);
        progress->setValue(int(share * progressSteps));
    });
    QObject::connect(&job, &Job::ended, bar, [=] {
        delay->stop();
        bar->hide();
    });
    return bar;
}

} // namespace cambium
