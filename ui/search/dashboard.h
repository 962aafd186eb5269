// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QWidget;

namespace cambium {

class RunCursor;

/// All the views of one run, laid out for the Search page.
QWidget* makeDashboard(RunCursor& cursor);

} // namespace cambium
