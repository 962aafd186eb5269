// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/width.h"

#include "core/model/forms/structure.h"

namespace cambium {

std::int64_t valuesPerRow(const Form& form)
{
    const auto* chained = dynamic_cast<const Chain*>(&form);
    // A chain's output is its last part's.
    std::int64_t values = chained ? 0 : form.outputColumns();
    if (chained || dynamic_cast<const Concatenate*>(&form)) {
        for (const FormPtr& part : form.record().parts)
            values += valuesPerRow(*part);
    }
    return values;
}

} // namespace cambium
