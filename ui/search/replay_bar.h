// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QWidget;

namespace cambium {

class RunCursor;

/// The generation slider, with Replay.
QWidget* makeReplayBar(RunCursor& cursor);

} // namespace cambium
