#pragma once

#include "engine/ecs/entity.hpp"

#include <cassert>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace engine {

/// All the components of one type, packed in the order in which they were added.
/// Removal closes the gap instead of swapping the last one in. That costs a shift, and means that
/// the order of visits, and so a simulation's result, never depends on what else came and went.
template <typename T> class Pool {
public:
    T& emplace(Entity entity, T component) {
        remove(entity);
        if (entity.slot >= places_.size()) {
            places_.resize(entity.slot + 1);
        }
        places_[entity.slot] = {static_cast<std::uint32_t>(entities_.size()), entity.version};
        entities_.push_back(entity);
        ++revision_;
        return components_.emplace_back(std::move(component));
    }

    void remove(Entity entity) {
        if (!has(entity)) {
            return;
        }
        const std::uint32_t gap = std::exchange(places_[entity.slot], {}).index;
        entities_.erase(entities_.begin() + static_cast<std::ptrdiff_t>(gap));
        components_.erase(components_.begin() + static_cast<std::ptrdiff_t>(gap));
        for (std::uint32_t place = gap; place < entities_.size(); ++place) {
            places_[entities_[place].slot].index = place;
        }
        ++revision_;
    }

    // A call would go to any layer's copy, and some layers are not optimised.
    [[nodiscard, gnu::always_inline]] bool has(Entity entity) const {
        return entity.slot < places_.size() && places_[entity.slot].version == entity.version;
    }

    [[nodiscard, gnu::always_inline]] T& get(Entity entity) {
        assert(has(entity));
        return components_[places_[entity.slot].index];
    }
    [[nodiscard, gnu::always_inline]] const T& get(Entity entity) const {
        assert(has(entity));
        return components_[places_[entity.slot].index];
    }

    [[nodiscard]] std::size_t size() const { return entities_.size(); }
    [[nodiscard]] std::span<const Entity> entities() const { return entities_; }
    [[nodiscard]] std::span<T> components() { return components_; }
    [[nodiscard]] std::span<const T> components() const { return components_; }

    /// Changes whenever a component is added or removed, for caches built over the pool.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    /// Where a slot's component is, and whose it is. An empty slot has a version that no entity reaches.
    struct Place {
        std::uint32_t index = 0;
        std::uint32_t version = UINT32_MAX;
    };

    std::vector<Place> places_;
    std::vector<Entity> entities_;
    std::vector<T> components_;
    std::uint64_t revision_ = 0;
};

} // namespace engine
