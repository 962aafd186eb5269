// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/form.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/encode.h"
#include "core/model/forms/landmarks.h"
#include "core/model/forms/quantile_map.h"
#include "core/model/forms/sharpen.h"
#include "core/model/forms/structure.h"
#include "core/model/forms/tree_ensemble.h"

namespace cambium {
namespace {

template <class... Kinds>
FormPtr loadOneOf(const FormRecord& record)
{
    FormPtr form;
    requireWellFormed(((record.kind == Kinds::kind && (form = Kinds::load(record))) || ...));
    return form;
}

} // namespace

FormPtr loadForm(const FormRecord& record)
{
    return loadOneOf<Encode, SelectColumns, ArgMax, Chain, Concatenate, Affine, Rescale, Elementwise, NormaliseRows,
                     PairProducts, KernelMap, Neighbours, QuantileMap, Sharpen, TreeEnsemble>(record);
}

} // namespace cambium
