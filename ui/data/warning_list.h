// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"

#include <QScrollArea>

namespace cambium {

/// Warnings, each with a button for each remedy. It is as tall as they are, up to a point, and then scrolls.
class WarningList : public QScrollArea
{
public:
    explicit WarningList(std::function<void(const Remedy&)> onRemedy);

    /// A `problem` stands first, and in red.
    void present(const std::optional<DataWarning>& problem, const std::vector<DataWarning>& warnings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    std::function<void(const Remedy&)> m_onRemedy;
};

/// The options with a remedy applied.
ReadOptions withRemedy(ReadOptions options, const Remedy& remedy);

} // namespace cambium
