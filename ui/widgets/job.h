// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/stop.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace cambium {

/// What background work is given. Any thread may use it.
struct JobContext
{
    StopToken stop;
    /// Takes the share done, from 0 to 1. It is cheap to call often.
    std::function<void(double)> progress;
};

/// Runs one piece of work at a time off the window's thread. Starting another, cancelling or destroying the job asks
/// the work to stop and drops its result, without waiting. So the work must own, by value, all that it uses.
class Job : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// Calls `work(context)` in the background, and then `done` with its result on this thread.
    template <class Work, class Done>
    void start(const QString& description, Work work, Done done)
    {
        launch(description, [work = std::move(work), done = std::move(done)](const JobContext& context) -> Delivery {
            if constexpr (std::is_void_v<decltype(work(context))>) {
                work(context);
                return done;
            } else {
                auto result = std::make_shared<decltype(work(context))>(work(context));
                return [done, result] { done(std::move(*result)); };
            }
        });
    }

    void cancel();
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void started(const QString& description);
    void progressed(double share);
    /// Whether it succeeded, failed or was cancelled. It comes before `done` and `failed`.
    void ended();
    /// The work threw.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void launch(const QString& description, std::function<Delivery(const JobContext&)> work);

    std::stop_source m_stop;
    bool m_running = false;
};

/// A job's description, progress and Cancel button. It shows only while the job takes noticeably long.
QWidget* makeJobBar(Job& job);

} // namespace cambium
