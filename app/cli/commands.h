// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace CLI {
class App;
}

namespace cambium {

// Each adds one subcommand, which does its work in its callback and throws Error on bad input.
void addInspectCommand(CLI::App& app);
void addSearchCommand(CLI::App& app);
void addResumeCommand(CLI::App& app);
void addEvaluateCommand(CLI::App& app);
void addPredictCommand(CLI::App& app);
void addExportCommand(CLI::App& app);
void addStudyCommand(CLI::App& app);
void addManualPageCommand(CLI::App& app);

} // namespace cambium
