// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/long_products.h"

#include "core/base/row_blocks.h"

namespace cambium {

void multiply(Operand left, Operand right, std::span<float> out, const StopToken& stop)
{
    forEachRowBlock(left.rows, double(right.rows) * right.columns, stop, [&](Index first, Index rows) {
        Operand block = left;
        block.data = left.at(first, 0);
        block.rows = rows;
        multiply(block, right, out.subspan(std::size_t(first) * right.columns, std::size_t(rows) * right.columns));
    });
}

Matrix product(Operand left, Operand right, const StopToken& stop)
{
    Matrix result(left.rows, right.columns);
    multiply(left, right, result.values(), stop);
    return result;
}

} // namespace cambium
