#include "game/rules/world.hpp"

namespace hopstone {

World::World(const Tuning& given) : tuning(given), player(registry.create()) {
    space.gravity = {0, -tuning.gravity};
    registry.emplace(player, Ball{.radius = ball_radius});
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
        found = placed.piece().stretch == number && is_platform(placed.piece().kind) ? entity : found;
    });
    return found;
}

void place_ball(World& world, Entity piece, double along) {
    const Blueprint& blueprint = *world.registry.get<Placed>(piece).blueprint;
    const Vec2 up = engine::rotation(blueprint.pose_at(world.time()).angle).apply({0, ball_radius});
    world.ball() = {.position = blueprint.top_at(along, world.time()) + up,
                    .radius = ball_radius,
                    .support = piece,
                    .resting = true};
    world.previous_position = world.ball().position;
    world.platform = blueprint.piece.stretch;
    world.phase = Phase::ready;
    world.phase_since = world.tick;
}

} // namespace hopstone
