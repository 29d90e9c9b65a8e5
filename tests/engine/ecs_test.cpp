#include "engine/ecs/registry.hpp"

#include <gtest/gtest.h>

#include <string>

namespace engine {
namespace {

using Store = Registry<int, std::string>;

TEST(Registry, AStaleIdDoesNotNameTheEntityThatReusesItsSlot) {
    Store store;
    const Entity old = store.create();
    store.emplace(old, 1);
    store.destroy(old);
    const Entity fresh = store.create();
    store.emplace(fresh, 2);

    EXPECT_EQ(fresh.slot, old.slot);
    EXPECT_FALSE(store.alive(old));
    EXPECT_EQ(store.find<int>(old), nullptr);
    store.destroy(old);
    EXPECT_EQ(store.get<int>(fresh), 2);
}

TEST(Registry, TheDefaultIdNamesNothing) {
    Store store;
    store.create();
    EXPECT_FALSE(store.alive({}));
}

TEST(Registry, AViewVisitsEntitiesWithAllItsComponentsInTheOrderAdded) {
    Store store;
    std::vector<Entity> entities;
    for (int number = 0; number < 6; ++number) {
        entities.push_back(store.create());
        store.emplace(entities.back(), number);
        if (number != 3) {
            store.emplace(entities.back(), std::to_string(number));
        }
    }
    store.destroy(entities[1]);
    store.remove<int>(entities[4]);

    std::string visited;
    store.view<int, std::string>().each(
        [&](Entity, int number, const std::string& text) { visited += std::to_string(number) + text; });
    EXPECT_EQ(visited, "002255");
    EXPECT_EQ(store.size(), 5U);
}

TEST(Registry, ACopyIsSeparate) {
    Store store;
    const Entity entity = store.create();
    store.emplace(entity, 1);
    Store copy = store;
    copy.get<int>(entity) = 2;
    EXPECT_EQ(store.get<int>(entity), 1);
}

} // namespace
} // namespace engine
