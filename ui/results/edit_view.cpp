// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/charts/tree_view.h"
#include "ui/results/result_views.h"
#include "ui/runs/open_run.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace cambium {
namespace {

/// The line of notation is the one truth here: every edit rewrites it, and the tree and the form follow it.
class EditView : public ResultView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::EditView)

public:
    EditView(Examination& examination, std::function<QString(Candidate)> onScored)
        : ResultView(examination), m_onScored(std::move(onScored))
    {
        m_text->setAccessibleName(tr("Pipeline as text"));
        m_text->setPlaceholderText(tr("Type or paste a pipeline, such as RandomForest(PCA(data))"));
        auto* line = new QHBoxLayout;
        line->addWidget(m_text, 1);
        line->addWidget(m_score);

        auto* treeCard = new Card(tr("Pick a step to change it"), m_tree);
        treeCard->addToHeader(m_tree->makeTools());
        m_step->setFixedWidth(300);
        m_form->setWidgetResizable(true);
        m_form->setFocusPolicy(Qt::NoFocus);
        m_form->setFrameShape(QFrame::NoFrame);
        auto* actions = new QHBoxLayout;
        actions->addWidget(m_add);
        actions->addWidget(m_replace);
        actions->addWidget(m_remove);
        actions->addStretch();
        m_step->body()->insertLayout(1, actions);
        auto* cards = new QHBoxLayout;
        cards->addWidget(treeCard, 1);
        cards->addWidget(m_step);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, theme::gap, 0, 0);
        layout->setSpacing(theme::gap);
        layout->addLayout(line);
        layout->addWidget(makeJobBar(m_job));
        layout->addWidget(m_outcome);
        layout->addLayout(cards, 1);

        connect(m_text, &QLineEdit::textEdited, this, [this] { readText(0); });
        connect(m_text, &QLineEdit::returnPressed, m_score, &QPushButton::click);
        connect(m_tree, &TreeView::picked, this, &EditView::showNode);
        connect(&m_job, &Job::failed, m_outcome, &Banner::fail);
    }

private:
    void refresh() override
    {
        const std::string& text = m_examination.candidate().pipeline;
        if (m_plan == m_examination.plan() && m_original == text)
            return;
        m_plan = m_examination.plan();
        m_original = text;
        m_job.cancel();
        m_text->setText(QString::fromStdString(text));
        m_text->setCursorPosition(0);
        if (!text.empty())
            readText(0);
    }

    void readText(int node)
    {
        try {
            m_pipeline = parsePipeline(m_text->text().toStdString());
            m_outcome->clear();
            m_score->setEnabled(true);
            showNode(node);
        } catch (const Error& error) {
            m_outcome->fail(error.message());
            m_score->setEnabled(false);
        }
    }

    /// Changes the picked node, and then picks the one `offset` further on.
    void change(const std::function<void(Pipeline&)>& edit, int offset = 0)
    {
        Pipeline edited = m_pipeline;
        edit(*edited.nodes()[m_node]);
        m_text->setText(QString::fromStdString(toText(edited)));
        // Later, as it replaces the editor that may be calling.
        QTimer::singleShot(0, this, [this, node = m_node + offset] { readText(node); });
    }

    QMenu* makeOperatorMenu(const std::function<void(const Operator&)>& use)
    {
        auto* menu = new QMenu(this);
        for (const OperatorKind kind : {OperatorKind::Classifier, OperatorKind::Transformer, OperatorKind::Selector}) {
            QMenu* family = menu->addMenu(nameOf(kind));
            family->setToolTipsVisible(true);
            for (const Operator& op : registeredOperators()) {
                if (op.kind == kind)
                    family->addAction(QString::fromStdString(op.name), [use, &op] { use(op); })
                        ->setToolTip(plainToolTip(op.explanation.translated()));
            }
        }
        return menu;
    }

    void addStep(const Operator& op)
    {
        const bool atLeaf = m_pipeline.nodes()[m_node]->isLeaf();
        change(
            [&](Pipeline& node) {
                Pipeline& place = atLeaf ? node : node.inputs.front();
                place = Pipeline(op, {place});
            },
            atLeaf ? 0 : 1);
    }

    void removeStep()
    {
        const Pipeline* picked = m_pipeline.nodes()[m_node];
        if (picked->op != &memberOperator()) {
            change([](Pipeline& node) { node = Pipeline(node.inputs.front()); });
            return;
        }
        m_node = 0;
        change([&](Pipeline& vote) { vote.inputs.erase(vote.inputs.begin() + (picked - m_pipeline.inputs.data())); });
    }

    QWidget* makeEditor(const Pipeline& node, std::size_t at)
    {
        const Parameter& parameter = node.op->parameters[at];
        auto* editor = new QComboBox;
        if (parameter.type == Parameter::Type::Flag)
            editor->addItems({"true", "false"});
        for (const std::string& word : parameter.words)
            editor->addItem(QString::fromStdString(word));
        editor->setEditable(parameter.type == Parameter::Type::Integer || parameter.type == Parameter::Type::Real);
        editor->setInsertPolicy(QComboBox::NoInsert);
        editor->setCurrentText(QString::fromStdString(toText(node.values[at])));
        // Applied as it is typed, without rebuilding the form, so that the editor keeps the focus.
        connect(editor, &QComboBox::currentTextChanged, this, [this, at, &parameter](const QString& typed) {
            const std::string text = typed.trimmed().replace(',', '.').toStdString();
            const std::optional<Value> value = parameter.parse(text);
            m_score->setEnabled(value.has_value());
            m_outcome->fail(value ? QString() : describeBadValue(parameter, text));
            if (value) {
                m_pipeline.nodes()[m_node]->values[at] = *value;
                m_text->setText(QString::fromStdString(toText(m_pipeline)));
                drawTree();
            }
        });
        return makeField(QString::fromStdString(parameter.name), editor, parameter.explanation.translated());
    }

    void drawTree() { m_tree->setTree(treeOf(m_pipeline, {.markedNode = m_node, .remark = tr("picked")})); }

    void showNode(int position)
    {
        m_node = position;
        drawTree();
        const Pipeline& node = *m_pipeline.nodes()[position];
        m_step->setTitle(QString::fromStdString(node.op->name));
        const bool isMember = node.op == &memberOperator();
        const bool isClassifierOfMember = position > 0 && m_pipeline.nodes()[position - 1]->op == &memberOperator();
        m_add->setEnabled(!isVote(node) && !isMember);
        m_replace->setEnabled(!node.isLeaf() && m_add->isEnabled());
        m_remove->setEnabled(isMember ? m_pipeline.inputs.size() > 1
                                      : !node.isLeaf() && position > 0 && !isClassifierOfMember);
        auto* fields = new QWidget;
        auto* layout = new QVBoxLayout(fields);
        layout->setContentsMargins(0, 0, 8, 0);
        layout->addWidget(makeParagraph(node.op->explanation.translated(), TextRole::Muted));
        for (std::size_t at = 0; at < node.values.size(); ++at)
            layout->addWidget(makeEditor(node, at));
        layout->addStretch();
        m_form->setWidget(fields);
    }

    void scoreEdit()
    {
        const auto work = [edited = toText(m_pipeline), original = m_original,
                           generation = m_examination.run()->summary()->generations](const RunPlan& plan,
                                                                                     const JobContext& context) {
            const auto scoreOfText = [&](const std::string& text) {
                return scoreOnFoldsOf(generation, plan, parsePipeline(text), context.stop);
            };
            return std::pair(Candidate{{}, edited, scoreOfText(edited), 1}, scoreOfText(original));
        };
        startAnalysis(
            m_job, tr("Scoring the edit…"), m_plan, work,
            [this, plan = m_plan, rival = m_examination.candidate().name](const std::pair<Candidate, double>& scores) {
                if (plan == m_examination.plan())
                    m_outcome->inform(
                        tr("It scores %1, against %2 for %3 on the same folds. It is in the leaderboard as %4.")
                            .arg(formatScore(scores.first.fitness), formatScore(scores.second), rival,
                                 m_onScored(scores.first)));
            });
    }

    std::function<QString(Candidate)> m_onScored;
    std::shared_ptr<const RunPlan> m_plan;
    std::string m_original;
    Pipeline m_pipeline;
    int m_node = 0;
    Job m_job;
    QLineEdit* m_text = new QLineEdit;
    QPushButton* m_score = makeButton(tr("Score on the same folds"), ButtonRole::Primary, [this] { scoreEdit(); });
    Banner* m_outcome = new Banner;
    TreeView* m_tree = new TreeView(tr("Edited pipeline"));
    QScrollArea* m_form = new QScrollArea;
    Card* m_step = new Card(tr("Step"), m_form);
    QPushButton* m_add =
        makeMenuButton(tr("Add a step"), makeOperatorMenu([this](const Operator& op) { addStep(op); }));
    QPushButton* m_replace =
        makeMenuButton(tr("Replace"), makeOperatorMenu([this](const Operator& op) {
                           change([&](Pipeline& node) { node = Pipeline(op, {node.inputs.front()}); });
                       }));
    QPushButton* m_remove = makeButton(tr("Remove"), ButtonRole::Link, [this] { removeStep(); });
};

} // namespace

ResultView* makeEditView(Examination& examination, std::function<QString(Candidate)> onScored)
{
    return new EditView(examination, std::move(onScored));
}

} // namespace cambium
