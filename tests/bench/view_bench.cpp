#include "engine/ecs/registry.hpp"

#include <benchmark/benchmark.h>

namespace hopstone::bench {
namespace {

constexpr int entities = 100000;

struct Place {
    float x = 0;
    float y = 0;
};

struct Pace {
    float x = 1;
    float y = 2;
};

void advance(Place& place, const Pace& pace) {
    place.x += pace.x * 0.01F;
    place.y += pace.y * 0.01F;
}

void through_a_view(benchmark::State& state) {
    engine::Registry<Place, Pace> registry;
    for (int made = 0; made < entities; ++made) {
        const engine::Entity entity = registry.create();
        registry.emplace(entity, Place{});
        registry.emplace(entity, Pace{});
    }
    for ([[maybe_unused]] auto iteration : state) {
        registry.view<Place, Pace>().each([](engine::Entity, Place& place, const Pace& pace) { advance(place, pace); });
        benchmark::DoNotOptimize(registry);
    }
    state.SetItemsProcessed(state.iterations() * entities);
}

void through_vectors(benchmark::State& state) {
    std::vector<Place> places(entities);
    std::vector<Pace> paces(entities);
    benchmark::DoNotOptimize(paces.data());
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            advance(places[i], paces[i]);
        }
        benchmark::DoNotOptimize(places.data());
    }
    state.SetItemsProcessed(state.iterations() * entities);
}

BENCHMARK(through_a_view)->Name("two_components/view");
BENCHMARK(through_vectors)->Name("two_components/vectors");

} // namespace
} // namespace hopstone::bench
