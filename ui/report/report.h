// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/report/findings.h"

class QObject;

namespace cambium {

class OpenRun;

/// Pieces of HTML, in order. Each draws at most one picture, on the window's thread, when it is called.
using ReportParts = std::vector<std::function<QString()>>;

/// A page that needs no other file. The run has ended with a result.
ReportParts reportParts(const Findings& findings, const OpenRun& run);

/// Makes a part at each turn of the event loop, so that the window keeps answering, unless `owner` goes first.
void writeReport(QObject* owner, ReportParts parts, std::function<void(const QByteArray&)> done, QByteArray page = {});

/// `cambium RUN --report FILE`: the recommended pipeline's report, with no window. Throws Error.
void saveReportOfRun(const QString& runPath, const QString& reportPath);

} // namespace cambium
