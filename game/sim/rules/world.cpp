#include "game/sim/rules/world.hpp"

namespace hopstone {

World::World(const Tuning& given) : tuning(given), player(registry.create()) {
    space.gravity = {0, -tuning.gravity};
    registry.emplace(player, Ball{.radius = ball_radius});
    registry.emplace(player, Stance{});
    registry.emplace(player, Charge{});
    registry.emplace(player, Push{});
    registry.emplace(player, Footing{});
    registry.emplace(player, Tempo{});
    registry.emplace(player, Track{});
    registry.emplace(player, Score{});
    registry.emplace(player, Onward{});
    if (tuning.hearts > 0) {
        registry.emplace(player, Inventory{.hearts = tuning.hearts});
        registry.emplace(player, Rescue{});
    }
}

Entity add_piece(World& world, Piece piece) {
    const auto blueprint = std::make_shared<const Blueprint>(std::move(piece));
    const Piece& described = blueprint->piece;
    const KindTraits& kind = traits(described.kind);

    Registry& registry = world.registry;
    const Entity entity = registry.create();
    registry.emplace(entity, Placed{blueprint});
    if (kind.role == Role::cage) {
        registry.emplace(entity, Cage{blueprint->range});
    } else if (described.motion) {
        registry.emplace(entity, Box::moving(described.home(), described.size, described.material, blueprint->motion,
                                             blueprint->range));
    } else {
        registry.emplace(entity, Box::still(described.home(), described.size, described.material));
    }
    if (kind.role == Role::fragile_platform) {
        registry.emplace(entity, Fragile{});
    }
    if (kind.prize > 0) {
        registry.emplace(entity, Prize{kind.prize});
    }
    return entity;
}

Entity find_platform(const World& world, int number) {
    Entity found;
    world.registry.view<Placed>().each([&](Entity entity, const Placed& placed) {
        if (placed.piece().stretch == number && is_platform(placed.piece().kind)) {
            found = entity;
        }
    });
    return found;
}

const Piece* platform_piece(const World& world, int number) {
    const auto* placed = world.registry.find<Placed>(find_platform(world, number));
    return placed != nullptr ? &placed->piece() : nullptr;
}

const Piece* long_shot_on_offer(const World& world) {
    const Piece* after_next = platform_piece(world, world.platform() + 2);
    return after_next != nullptr && after_next->long_shot > 0 ? after_next : nullptr;
}

void place_ball(World& world, Entity piece, double along) {
    const Blueprint& blueprint = *world.registry.get<Placed>(piece).blueprint;
    const Vec2 up = engine::rotation(blueprint.pose_at(world.time()).angle).apply({0, ball_radius});
    rest_ball(world, piece, blueprint.top_at(along, world.time()) + up);
}

void rest_ball(World& world, Entity piece, Vec2 position) {
    Registry& registry = world.registry;
    world.ball() = {.position = position, .radius = ball_radius, .support = piece, .resting = true};
    registry.get<Track>(world.player).previous_position = position;
    registry.get<Footing>(world.player).platform = registry.get<Placed>(piece).piece().stretch;
    world.stance().phase = Phase::ready;
    world.stance().since = world.tick;
}

void drop_roaming_ball(World& world, Vec2 position, Vec2 velocity) {
    world.registry.remove<Onward>(world.player);
    world.registry.emplace(world.player, Roaming{});
    world.registry.get<Track>(world.player).previous_position = position;
    world.ball().position = position;
    world.ball().velocity = velocity;
}

} // namespace hopstone
