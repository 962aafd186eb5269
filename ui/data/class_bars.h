// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

namespace cambium {

/// A named bar for each class, in the class's colour.
class ClassBars : public QWidget
{
public:
    struct Bar
    {
        QString name;
        /// From 0 to 1.
        double share = 0;
        QString figure;
    };

    /// In the classes' order. Of very many, only the longest are shown.
    void present(const std::vector<Bar>& bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<int, Bar>> m_shown;
    qint64 m_hidden = 0;
};

} // namespace cambium
