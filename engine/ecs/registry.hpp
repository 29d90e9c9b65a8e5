#pragma once

#include "engine/ecs/pool.hpp"

#include <tuple>

namespace engine {

/// The entities that have all of some components, in the order of the first component's pool.
/// While it is being visited, components may be changed, but none of the viewed types added or
/// removed: collect the entities, and do that afterwards.
template <typename Lead, typename... Others> class View {
public:
    explicit View(Lead& lead, Others&... others) : lead_(lead), others_(others...) {}

    /// Calls visit(entity, components...).
    template <typename Visit> void each(Visit&& visit) const {
        const auto entities = lead_.entities();
        const auto leads = lead_.components();
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const Entity entity = entities[i];
            if ((std::get<Others&>(others_).has(entity) && ...)) {
                visit(entity, leads[i], std::get<Others&>(others_).get(entity)...);
            }
        }
    }

private:
    Lead& lead_;
    std::tuple<Others&...> others_;
};

/// Entities and their components. It is a plain value: a copy is a separate, equal world.
template <typename... Components> class Registry {
public:
    Entity create() {
        if (free_slots_.empty()) {
            free_slots_.push_back(static_cast<std::uint32_t>(versions_.size()));
            versions_.push_back(0);
        }
        const std::uint32_t slot = free_slots_.back();
        free_slots_.pop_back();
        return {slot, ++versions_[slot]};
    }

    /// Does nothing to an entity that is already gone.
    void destroy(Entity entity) {
        if (!alive(entity)) {
            return;
        }
        (pool<Components>().remove(entity), ...);
        ++versions_[entity.slot];
        free_slots_.push_back(entity.slot);
    }

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.slot < versions_.size() && versions_[entity.slot] == entity.version;
    }
    [[nodiscard]] std::size_t size() const { return versions_.size() - free_slots_.size(); }

    /// Changes whenever a component is added or removed.
    [[nodiscard]] std::uint64_t revision() const { return (pool<Components>().revision() + ...); }

    template <typename T> T& emplace(Entity entity, T component) {
        assert(alive(entity));
        return pool<T>().emplace(entity, std::move(component));
    }
    template <typename T> void remove(Entity entity) { pool<T>().remove(entity); }
    template <typename T> [[nodiscard]] bool has(Entity entity) const { return pool<T>().has(entity); }
    template <typename T> [[nodiscard]] T& get(Entity entity) { return pool<T>().get(entity); }
    template <typename T> [[nodiscard]] const T& get(Entity entity) const { return pool<T>().get(entity); }
    template <typename T> [[nodiscard]] T* find(Entity entity) { return has<T>(entity) ? &get<T>(entity) : nullptr; }
    template <typename T> [[nodiscard]] const T* find(Entity entity) const {
        return has<T>(entity) ? &get<T>(entity) : nullptr;
    }

    /// Sets an entity's components to their values in a copy of this registry, where it has the same ones.
    void copy_from(const Registry& other, Entity entity) { (copy_component<Components>(other, entity), ...); }

    template <typename... Ts> [[nodiscard]] auto view() { return View<Pool<Ts>...>(pool<Ts>()...); }
    template <typename... Ts> [[nodiscard]] auto view() const { return View<const Pool<Ts>...>(pool<Ts>()...); }

    template <typename T> [[nodiscard]] Pool<T>& pool() { return std::get<Pool<T>>(pools_); }
    template <typename T> [[nodiscard]] const Pool<T>& pool() const { return std::get<Pool<T>>(pools_); }

private:
    template <typename T> void copy_component(const Registry& other, Entity entity) {
        if (has<T>(entity)) {
            get<T>(entity) = other.get<T>(entity);
        }
    }

    std::vector<std::uint32_t> versions_;
    std::vector<std::uint32_t> free_slots_;
    std::tuple<Pool<Components>...> pools_;
};

} // namespace engine
