#include "game/modes/endless.hpp"

#include "game/rules/launch.hpp"

namespace hopstone {

EndlessRun::EndlessRun(StretchSource course, const Tuning& tuning)
    : world_(tuning), stream_(world_, std::move(course)), at_press_(world_) {
    for (const Box& box : world_.registry.pool<Box>().components()) {
        hash_.add(box.home.position);
    }
}

void EndlessRun::step(const Command& command, Events& events) {
    if (command.charging && !charging_) {
        at_press_ = world_;
    }
    charging_ = command.charging && !command.launch;

    const std::size_t seen = events.size();
    hopstone::step(world_, command, events);
    for (std::size_t i = seen; i < events.size(); ++i) {
        if (const auto* launched = std::get_if<Launched>(&events[i])) {
            record(*launched);
        } else if (std::holds_alternative<Landed>(events[i])) {
            stream_.follow(world_);
        }
    }
}

void EndlessRun::record(const Launched& launched) {
    World ahead = world_;
    const Outcome outcome = over() ? Outcome{.step = world_.tick} : fly(ahead, {}, scratch_events_);
    last_jump_ = {launched.jump,
                  world_.tick - 1,
                  launched.position,
                  launched.velocity,
                  world_.score.points - foreseen_score_.points,
                  outcome};
    foreseen_score_ = ahead.score;

    for (const std::int64_t number :
         {last_jump_.step, launched.jump.hold, outcome.step, std::int64_t{ahead.score.points}}) {
        hash_.add(number);
    }
    for (const Vec2 pair : {launched.position, launched.velocity, outcome.position}) {
        hash_.add(pair);
    }
}

bool EndlessRun::play(const Jump& jump) {
    const int before = world_.score.jumps;
    Events events;
    while (!over() && (world_.score.jumps == before || world_.phase == Phase::flying)) {
        step(command_for(world_, jump), events);
    }
    return world_.score.jumps > before;
}

std::vector<std::string_view> features_of(const World& world, int stretch) {
    std::vector<std::string_view> features;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        for (const std::string_view feature : {traits(piece.kind).feature, piece.motion.name()}) {
            const bool known = std::find(features.begin(), features.end(), feature) != features.end();
            if (piece.stretch == stretch && !feature.empty() && !known) {
                features.push_back(feature);
            }
        }
    }
    return features;
}

} // namespace hopstone
