// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/shell/page.h"

#include <QCoreApplication>

namespace cambium {

/// Six lessons. Only the open one exists, so leaving a lesson ends its runs.
class LearnPage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::LearnPage)

public:
    explicit LearnPage(Workspace& workspace);

private:
    QWidget* m_lesson = nullptr;
};

} // namespace cambium
