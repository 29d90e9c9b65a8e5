#include "game/sim/rules/hearts.hpp"

#include "game/sim/rules/systems.hpp"

#include <cmath>

namespace hopstone {
namespace {

/// A ball that leaps a whole gate has gone furthest past its last charm, and takes that.
std::optional<Charm> charm_reached(const World& world, int left, int reached) {
    for (int number = left + 1; number <= reached; ++number) {
        const Piece* platform = platform_piece(world, number);
        if (platform != nullptr && platform->gate) {
            return platform->gate->at(platform->part_at(world.ball().position.x - platform->at.x));
        }
    }
    return std::nullopt;
}

} // namespace

const Piece* gate_ahead(const World& world) {
    const Piece* next = platform_piece(world, world.platform() + 1);
    return next != nullptr && next->gate ? next : nullptr;
}

Outlook outlook_of(const World& world) {
    const Piece* here = platform_piece(world, world.platform());
    const Piece* next = platform_piece(world, world.platform() + 1);
    if (next == nullptr) {
        return {};
    }
    return {.is_at_gate = next->gate || (here != nullptr && here->gate),
            .is_in_set_piece = next->set_piece,
            .is_unsteady = next->motion || next->kind == Kind::ice || next->kind == Kind::sand,
            .offers_long_shot = long_shot_on_offer(world) != nullptr};
}

void note_foothold(World& world) {
    auto* rescue = world.registry.find<Rescue>(world.player);
    const auto* under = world.registry.find<Placed>(world.ball().support);
    if (rescue != nullptr && under != nullptr) {
        const double edge = under->piece().size.x / 2 - 1e-6;
        const double along = world.ball().position.x - under->blueprint->pose_at(world.time()).position.x;
        *rescue = {.platform = under->blueprint,
                   .along = std::clamp(along, -edge, edge),
                   .since = world.stance().since,
                   .jumps = world.score().jumps};
    }
}

void note_footholds(World& world) {
    if (world.phase() == Phase::ready && world.stance().since == world.tick) {
        note_foothold(world);
    }
}

void apply_charms(World& world, int left, int streak_before, Landed& landed, Events& events) {
    auto* inventory = world.registry.find<Inventory>(world.player);
    if (inventory == nullptr) {
        return;
    }
    const Blueprint& blueprint = *world.registry.get<Placed>(landed.piece).blueprint;
    const Piece& platform = blueprint.piece;
    const std::optional<Charm> charm = charm_reached(world, left, platform.stretch);
    const double off_mark = blueprint.distance_to_mark(landed.position.x, engine::seconds_of(world.tick + 1));
    const int points = reward_landing(*inventory,
                                      {.points = landed.points,
                                       .long_shot = landed.long_shot,
                                       .quick = landed.quick,
                                       .streak = landed.streak,
                                       .streak_before = streak_before,
                                       .is_off_usual_mark = off_mark > world.tuning.perfect_distance,
                                       .is_in_set_piece = platform.set_piece,
                                       .ends_land = charm || platform.kind == Kind::goal},
                                      events);
    world.score().points += points - landed.points;
    landed.points = points;
    if (charm) {
        pass_gate(*inventory, *charm, events);
    }
    const Piece* next = platform_piece(world, platform.stretch + 1);
    if (next != nullptr && shows_arc(*inventory, {.is_in_set_piece = next->set_piece})) {
        events.emplace_back(CharmActed{Charm::spyglass});
    }
}

void spend_hearts(World& world, Events& events) {
    const auto players = world.registry.view<Inventory, Rescue, Stance, Score>();
    players.each([&](Entity, Inventory& inventory, Rescue& rescue, const Stance& stance, Score& score) {
        const bool has_just_missed = stance.phase == Phase::over && stance.since == world.tick + 1;
        if (!has_just_missed) {
            return;
        }
        const Outlook outlook = outlook_of(world);
        pay_for_miss(inventory, outlook, events);
        if (inventory.hearts > 0 && rescue.platform) {
            rescue.due = stance.since + steps_to_return;
            score.streak = score.jumps > rescue.jumps && !outlook.is_at_gate ? 0 : score.streak;
            world.registry.remove<Crumbling>(find_platform(world, world.platform()));
        }
    });
}

void finish_return(World& world) {
    auto& rescue = world.registry.get<Rescue>(world.player);
    Entity platform = find_platform(world, rescue.platform->piece.stretch);
    if (!platform) {
        platform = add_piece(world, rescue.platform->piece);
    }
    // The platform holds from now on, so that one miss cannot lead to another.
    world.registry.remove<Fragile>(platform);
    world.registry.remove<Crumbling>(platform);
    place_ball(world, platform, rescue.along);
    // A fall with no jump is in no replay, so the next jump's wait must count through it.
    if (world.score().jumps == rescue.jumps) {
        world.stance().since = rescue.since;
    }
    world.registry.get<Tempo>(world.player) = {};
    rescue.due.reset();
}

void return_balls(World& world, Events& events) {
    const auto* rescue = world.registry.find<Rescue>(world.player);
    if (rescue != nullptr && rescue->due && world.tick >= *rescue->due) {
        finish_return(world);
        events.emplace_back(Returned{});
    }
}

} // namespace hopstone
