#include "tests/support/game/habit_player.hpp"

#include "tests/support/runs.hpp"

#include <algorithm>

namespace hopstone::testing {
namespace {

constexpr std::size_t courses_to_choose_from = 60;
constexpr int last_platform_played = 93;

Jump with_faults(Jump jump, const World& world, const KnownFaults& faults) {
    const Piece& here = *platform_piece(world, world.platform());
    const Piece& next = *platform_piece(world, world.platform() + 1);
    const bool bounces = std::ranges::any_of(world.registry.pool<Placed>().components(), [&](const Placed& placed) {
        return placed.piece().stretch == next.stretch &&
               (placed.piece().kind == Kind::ramp || placed.piece().kind == Kind::spring);
    });
    jump.hold += !bounces && next.at.x - world.ball().position.x >= 5.3 ? faults.on_long_gaps : 0;
    jump.hold += next.kind == Kind::ice ? faults.on_ice : 0;
    jump.wait += here.motion || next.motion ? faults.late_on_movers : 0;
    return jump;
}

} // namespace

StretchSource HabitPlayers::course(std::uint64_t seed) {
    ProvedCourse& proved = courses_.try_emplace(seed, ProvedCourse{journey_rules.course(seed)}).first->second;
    return [&proved, next = std::size_t{0}]() mutable {
        if (next == proved.stretches.size()) {
            proved.stretches.push_back(proved.source());
        }
        return proved.stretches[next++];
    };
}

std::vector<NotedJump> HabitPlayers::play(const KnownFaults& faults, std::uint64_t player, std::size_t jumps,
                                          std::vector<Replay>* replays) {
    engine::Random random(player, 77);
    Autoplayer hand(player, faults.error_percent);
    std::vector<NotedJump> noted;
    while (noted.size() < jumps) {
        const std::uint64_t seed = journey_seed(1 + random.below(courses_to_choose_from));
        EndlessRun run(journey_rules, course(seed));
        Replay replay{.seed = seed};
        record(replay, run);
        while (!run.over() && run.world().platform() < last_platform_played && noted.size() < jumps) {
            const Jump jump = with_faults(hand.choose(run.world()).jump, run.world(), faults);
            if (run.play(jump)) {
                noted.push_back({jump.hold, note_on_last_jump(run)});
            }
            record(replay, run);
        }
        if (replays != nullptr) {
            replays->push_back(std::move(replay));
        }
    }
    return noted;
}

} // namespace hopstone::testing
