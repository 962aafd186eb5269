// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/results/result_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QGridLayout>

namespace cambium {
namespace {

class VerdictView : public ResultView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::VerdictView)

public:
    explicit VerdictView(Examination& examination) : ResultView(examination)
    {
        auto* figures = new QGridLayout;
        figures->setHorizontalSpacing(28);
        figures->setVerticalSpacing(0);
        for (int column = 0; column < int(m_figures.size()); ++column) {
            m_figures[column] = {makeLabel({}, TextRole::Muted), makeLabel({}, TextRole::Title),
                                 makeLabel({}, TextRole::Muted)};
            // The fitness stands apart, at the far end, as it is not a test.
            const bool isFitness = column + 1 == int(m_figures.size());
            for (int line = 0; line < 3; ++line)
                figures->addWidget(m_figures[column][line], line, column,
                                   isFitness ? Qt::AlignRight | Qt::AlignTop : Qt::AlignTop);
        }
        // The test score's lines are the longest, and wrap where the window is narrow.
        for (QLabel* label : m_figures.front()) {
            label->setWordWrap(true);
            label->setMaximumWidth(380);
        }
        figures->setColumnStretch(0, 2);
        figures->setColumnStretch(int(m_figures.size()) - 1, 1);
        m_card->body()->addWidget(m_headline);
        m_card->body()->addLayout(figures);
        m_card->body()->addWidget(m_cautions);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_card);
    }

private:
    void refresh() override
    {
        const Candidate& candidate = m_examination.candidate();
        if (candidate.pipeline.empty())
            return;
        m_card->setTitle(titleOf(candidate));
        m_card->setNote(outlineOf(parsePipeline(candidate.pipeline)));
        const Verdict verdict = m_examination.assessment() ? m_examination.verdict() : Verdict{tr("Not tested yet.")};
        m_headline->setText(verdict.headline);
        for (std::size_t column = 0; column < m_figures.size(); ++column) {
            const Verdict::Figure figure =
                column < verdict.figures.size() ? verdict.figures[column] : Verdict::Figure();
            m_figures[column][0]->setText(figure.caption);
            m_figures[column][1]->setText(figure.value);
            m_figures[column][2]->setText(figure.detail);
        }
        m_cautions->warn(verdict.cautions.join('\n'));
    }

    Card* m_card = new Card(tr("Pipeline"));
    QLabel* m_headline = makeParagraph();
    std::array<std::array<QLabel*, 3>, 4> m_figures{};
    Banner* m_cautions = new Banner;
};

} // namespace

QWidget* makeVerdictView(Examination& examination)
{
    return new VerdictView(examination);
}

} // namespace cambium
