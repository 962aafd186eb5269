// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Each function writes one lesson. Seeds and counts are fixed, so a whole class sees the same thing.

namespace cambium {

class Lesson;
class Workspace;

void teachPipelines(Lesson& lesson, Workspace& workspace);
void teachGenerations(Lesson& lesson);
void teachLuck(Lesson& lesson);
void teachFitnessModes(Lesson& lesson);
void teachTheFront(Lesson& lesson);
void teachSwarms(Lesson& lesson);

} // namespace cambium
