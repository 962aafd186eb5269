// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/table_picker.h"

#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QSlider>

namespace cambium {
namespace {

constexpr double noiseStep = 0.05;

} // namespace

TablePicker::TablePicker()
    : m_table(makeChoice()), m_noise(new QSlider(Qt::Horizontal)),
      m_noiseField(makeField(tr("Noise"), m_noise, tr("How far the points stray from their shapes.")))
{
    addChoice(*m_table, tr("Moons (generated)"), int(Pattern::Moons), tr("Two interlocking half circles."));
    addChoice(*m_table, tr("Circles (generated)"), int(Pattern::Circles), tr("One ring inside another."));
    addChoice(*m_table, tr("Pure noise (generated)"), int(Pattern::PureNoise),
              tr("There is nothing to learn, so any score above chance is luck."));
    m_noise->setRange(0, 16);
    m_noise->setPageStep(2);
    m_noise->setValue(int(std::lround(Recipe().noise / noiseStep)));
    ignoreWheel(*m_noise);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeField(tr("Table"), m_table));
    layout->addWidget(m_noiseField);
    const auto update = [this] {
        const std::optional<Recipe> chosen = recipe();
        m_noiseField->setVisible(chosen && chosen->pattern != Pattern::PureNoise);
        m_noiseField->findChild<QLabel*>()->setText(tr("Noise: %1").arg(formatNumber(noiseStep * m_noise->value())));
        Q_EMIT changed();
    };
    connect(m_table, &QComboBox::currentIndexChanged, this, update);
    connect(m_noise, &QSlider::valueChanged, this, update);
    update();
}

void TablePicker::setOpenTable(const QString& name)
{
    if (!m_table->itemData(0).isValid())
        m_table->removeItem(0);
    if (!name.isEmpty()) {
        m_table->insertItem(0, name);
        m_table->setCurrentIndex(0);
    }
}

std::optional<Recipe> TablePicker::recipe() const
{
    if (!m_table->currentData().isValid())
        return std::nullopt;
    const auto pattern = Pattern(m_table->currentData().toInt());
    return Recipe{pattern, pattern == Pattern::PureNoise ? 0 : noiseStep * m_noise->value()};
}

} // namespace cambium
