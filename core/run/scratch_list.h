// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/scratch_file.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace cambium {

/// Calls `copy(address, bytes)` for each flat piece of a value, to write the value out or to read it back. A struct
/// that is not flat lists its members in a function `partsOf`. Pointers are flat: the file dies with the process.
template <class Value, class Copy>
void copyPieces(Value& value, const Copy& copy)
{
    if constexpr (std::is_trivially_copyable_v<Value>) {
        copy(&value, sizeof(Value)); // NOLINT(bugprone-sizeof-expression): it may well be a pointer.
    } else if constexpr (requires { value.resize(0); }) {
        auto count = std::uint32_t(value.size());
        copyPieces(count, copy);
        value.resize(count);
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            copy(value.data(), count * sizeof(typename Value::value_type)); // NOLINT(bugprone-sizeof-expression)
        } else {
            for (auto& item : value)
                copyPieces(item, copy);
        }
    } else if constexpr (requires { value.has_value(); }) {
        bool isPresent = value.has_value();
        copyPieces(isPresent, copy);
        if (isPresent)
            copyPieces(value ? *value : value.emplace(), copy);
    } else {
        std::apply([&](auto&... parts) { (copyPieces(parts, copy), ...); }, partsOf(value));
    }
}

/// A list whose items lie in a ScratchFile, which must outlive it. A copy is a cheap view of the items so far.
template <class Item>
class ScratchList
{
public:
    ScratchList() = default;
    explicit ScratchList(ScratchFile& file) : m_file(&file) {}

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Item front() const { return (*this)[0]; }
    Item back() const { return (*this)[m_size - 1]; }

    /// Throws std::out_of_range.
    Item operator[](int index) const
    {
        qint64 position = slotOf(index);
        if constexpr (!isFlat)
            m_file->read(position, &position, sizeof(position));
        Item item{};
        copyPieces(item, [&](void* piece, qint64 bytes) {
            m_file->read(std::exchange(position, position + bytes), piece, bytes);
        });
        return item;
    }

    /// Up to `count` items.
    ScratchList first(int count) const
    {
        ScratchList view = *this;
        view.m_size = std::clamp(count, 0, m_size);
        return view;
    }

    /// How many items have a key of at most `limit`, in a list that is sorted by that key.
    template <class Key = std::identity>
    int countUntil(int limit, Key key = {}) const
    {
        int low = 0;
        int high = m_size;
        // The first probe is the last item, which settles every question about the present.
        for (int probe = high - 1; low < high; probe = low + (high - low) / 2) {
            if (std::invoke(key, (*this)[probe]) <= limit)
                low = probe + 1;
            else
                high = probe;
        }
        return low;
    }

    /// Adds a place, which must be set before it is read.
    void grow()
    {
        if (std::has_single_bit(unsigned(++m_size)))
            m_blocks.push_back(m_file->reserve(m_size * slotBytes));
    }

    void set(int index, Item item)
    {
        if constexpr (isFlat) {
            m_file->write(slotOf(index), &item, slotBytes);
        } else {
            const qint64 position = m_file->reserve(0);
            m_file->write(slotOf(index), &position, slotBytes);
            copyPieces(item, [&](void* piece, qint64 bytes) { m_file->write(m_file->reserve(bytes), piece, bytes); });
        }
    }

    void append(Item item)
    {
        grow();
        set(m_size - 1, std::move(item));
    }

    friend auto partsOf(ScratchList& list) { return std::tie(list.m_file, list.m_blocks, list.m_size); }

private:
    /// A slot holds a flat item itself, and the position of any other.
    static constexpr bool isFlat = std::is_trivially_copyable_v<Item>;
    static constexpr qint64 slotBytes = isFlat ? sizeof(Item) : sizeof(qint64);

    qint64 slotOf(int index) const
    {
        if (index < 0 || index >= m_size)
            throw std::out_of_range("ScratchList");
        const unsigned place = index + 1;
        return m_blocks[std::bit_width(place) - 1] + (place - std::bit_floor(place)) * slotBytes;
    }

    ScratchFile* m_file = nullptr;
    /// Where each block of slots begins. They double in size, so that nothing ever moves and this stays short.
    std::vector<qint64> m_blocks;
    int m_size = 0;
};

} // namespace cambium
