// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QFileInfo>
#include <QWidget>

#include <functional>

class QBoxLayout;

namespace cambium {

class Workspace;

struct Sample
{
    QString title;
    QString description;
    /// Among the resources.
    QString path;
};

std::vector<Sample> samples();

/// What the Data page shows before there is a table.
class Welcome : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::Welcome)

public:
    Welcome(Workspace& workspace, const std::function<void()>& onOpen, const std::function<void()>& onPaste);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSamples();
    QWidget* makeFileCard(const QString& title, const QFileInfoList& files, const QString& ifNone);
    QWidget* makeLearningCard();
    void fillLowerCards();

    Workspace& m_workspace;
    QBoxLayout* m_lowerCards;
};

} // namespace cambium
