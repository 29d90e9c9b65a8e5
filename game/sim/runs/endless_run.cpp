#include "game/sim/runs/endless_run.hpp"

namespace hopstone {

EndlessRun::EndlessRun(const Ruleset& rules, StretchSource course, Goal goal)
    : Run(World(rules.tuning), goal), rules_(rules), stream_(world_, std::move(course)) {
    checkpoint_ = world_;
    for (const Box& box : world_.registry.pool<Box>().components()) {
        hash_.add(box.home.position);
    }
}

void EndlessRun::note(const Event& event) {
    if (const auto* launched = std::get_if<Launched>(&event)) {
        record(*launched);
    } else if (std::holds_alternative<Landed>(event)) {
        stream_.follow(world_);
    }
}

void EndlessRun::record(const Launched& launched) {
    World ahead = world_;
    Outcome outcome{.step = world_.tick};
    if (world_.phase() != Phase::over) {
        outcome = fly(ahead, {}, scratch_events_);
    } else if (const Inventory* inventory = inventory_of(world_)) {
        outcome.platform = world_.platform();
        outcome.hearts = inventory->hearts;
    }
    last_jump_ = {launched.jump,
                  world_.tick - 1,
                  launched.position,
                  launched.velocity,
                  world_.score().points - foreseen_score_.points,
                  outcome};
    foreseen_score_ = ahead.score();
    ends_with_last_jump_ = (outcome.result == Result::missed && !is_returning(ahead)) || is_goal(ahead);

    for (const std::int64_t number :
         {last_jump_.step, launched.jump.hold, outcome.step, std::int64_t{ahead.score().points}}) {
        hash_.add(number);
    }
    for (const Vec2 pair : {launched.position, launched.velocity, outcome.position}) {
        hash_.add(pair);
    }
}

std::vector<std::string_view> features_of(const World& world, int stretch) {
    std::vector<std::string_view> features;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        for (const std::string_view feature : {traits(piece.kind).feature, piece.motion.name()}) {
            const bool known = std::ranges::find(features, feature) != features.end();
            const bool is_new = !feature.empty() && !known;
            if (piece.stretch == stretch && is_new) {
                features.push_back(feature);
            }
        }
    }
    return features;
}

} // namespace hopstone
