// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace cambium {

struct Sample
{
    QString title;
    QString description;
    /// Among the resources.
    QString path;
};

std::vector<Sample> samples();

/// What the Data page shows before there is a table.
QWidget* makeWelcome(const std::function<void()>& onOpen, const std::function<void()>& onPaste,
                     const std::function<void(const QString&)>& onSample);

} // namespace cambium
