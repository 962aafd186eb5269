// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <vector>

namespace cambium {

/// Where a column of a step's input came from.
struct ColumnOrigin
{
    enum class Kind {
        /// Computed by an earlier step from several columns.
        Derived,
        Number,
        /// 1 if the row has `level`. The indicators of one feature exclude each other.
        Indicator
    };

    Kind kind = Kind::Derived;
    /// The position among the schema's features; -1 if derived.
    Index feature = -1;
    /// An indicator's position among the feature's levels; -1 for the rare levels together.
    Index level = -1;
};

/// The finite matrix that a step is fitted on, and whatever has been worked out from it, such as its bins.
class Features
{
public:
    /// With no origins given, every column counts as derived.
    explicit Features(Matrix values, std::vector<ColumnOrigin> origins = {})
        : m_values(std::move(values)), m_origins(std::move(origins))
    {
        m_origins.resize(m_values.columns());
    }

    const Matrix& values() const { return m_values; }
    const std::vector<ColumnOrigin>& origins() const { return m_origins; }

    /// The `Summary` that `compute()` returns, worked out on first use and then shared by every step that gets these
    /// features. It must depend on nothing but the matrix and its rows' targets.
    template <class Summary, class Compute>
    std::shared_ptr<const Summary> shared(const Compute& compute) const
    {
        std::unique_lock lock(m_mutex);
        std::shared_ptr<const void>& slot = m_summaries[typeid(Summary)];
        if (!slot) {
            // Computing twice is cheaper than the deadlock that waiting inside a parallel loop risks.
            lock.unlock();
            auto summary = std::make_shared<const Summary>(compute());
            lock.lock();
            if (!slot)
                slot = std::move(summary);
        }
        return std::static_pointer_cast<const Summary>(slot);
    }

private:
    Matrix m_values;
    std::vector<ColumnOrigin> m_origins;
    mutable std::mutex m_mutex;
    mutable std::map<std::type_index, std::shared_ptr<const void>> m_summaries;
};

} // namespace cambium
