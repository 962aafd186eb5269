// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/console.h"

#include "core/base/error.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace cambium {

void printResult(const QString& line)
{
    if (!(std::cout << line.toStdString() << std::endl))
        throw Error(Tr::tr("Cannot write the output. The disk may be full."));
}

void printJson(const nlohmann::ordered_json& json)
{
    printResult(QString::fromStdString(json.dump()));
}

void printNote(const QString& line)
{
    std::cerr << line.toStdString() << '\n';
}

} // namespace cambium
