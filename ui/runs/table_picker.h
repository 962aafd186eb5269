// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/generated.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QSlider;

namespace cambium {

/// Chooses a generated table and its noise, or perhaps the table that is open.
class TablePicker : public QWidget
{
    Q_OBJECT

public:
    TablePicker();

    /// Offers the open table first, and chooses it. An empty name takes it away.
    void setOpenTable(const QString& name);
    /// Empty while the open table is chosen.
    std::optional<Recipe> recipe() const;

Q_SIGNALS:
    void changed();

private:
    QComboBox* m_table;
    QSlider* m_noise;
    QWidget* m_noiseField;
};

} // namespace cambium
