#include "game/sim/progress/medals.hpp"

#include <cmath>

namespace hopstone {
namespace {

constexpr std::size_t crowd_size = 501;
constexpr int furthest_platform = 400;

/// The holds round the mark that are perfect, or none.
std::optional<Window> perfect_window(const World& world, const Autoplayer::Choice& choice, const Window& window) {
    JumpSolver solver(world);
    const auto is_perfect = [&](Millis hold) { return solver.fly({choice.jump.wait, hold}).result == Result::perfect; };
    for (Millis away = 0; away <= window.length() / 2; away += 15) {
        for (const Millis hold : {window.middle() - away, window.middle() + away}) {
            if (is_perfect(hold)) {
                return widen(hold, window, 2, full_charge, is_perfect);
            }
        }
    }
    return std::nullopt;
}

} // namespace

MedalSimulator::MedalSimulator(std::uint64_t seed) : run_(rules_to_play(seed), seed), leader_(seed), random_(seed, 4) {
    crowds_.fill(std::vector<SimulatedPlayer>(crowd_size));
}

void MedalSimulator::try_next_jump(EndlessRun& run) {
    const World& world = run.world();
    const Autoplayer::Choice choice = leader_.choose(world);
    const Window window = choice.window.value_or(Window{});
    const std::optional<Window> perfect = perfect_window(world, choice, window);
    const bool quick = world.platform() > 0 && choice.jump.wait <= world.tuning.quick_wait;
    for (std::size_t medal = 0; medal < crowds_.size(); ++medal) {
        for (SimulatedPlayer& player : crowds_.at(medal)) {
            if (player.fallen) {
                continue;
            }
            const double error = medal_jitters.at(medal) / 100 * random_.normal();
            const auto hold = static_cast<Millis>(std::floor(static_cast<double>(window.middle()) * (1 + error) + 0.5));
            player.fallen = window.miss_by(hold) != 0;
            if (!player.fallen) {
                player.score.land(1, perfect && perfect->miss_by(hold) == 0, world.tuning);
                player.score.points += quick ? world.tuning.quick_points : 0;
            }
        }
    }
    run.play(choice.jump);
}

Medals MedalSimulator::medians() const {
    Medals medals;
    int below = 0;
    for (std::size_t medal = 0; medal < crowds_.size(); ++medal) {
        std::vector<int> scores;
        scores.reserve(crowd_size);
        for (const SimulatedPlayer& player : crowds_.at(medal)) {
            scores.push_back(player.score.points);
        }
        std::ranges::sort(scores);
        below = medals.scores.at(medal) = std::max(scores[crowd_size / 2], below + 1);
    }
    return medals;
}

std::optional<Medals> MedalSimulator::work() {
    EndlessRun* run = run_.ready();
    if (run == nullptr) {
        return std::nullopt;
    }
    // Once under two fifths of gold's crowd are left, they have all but surely passed the median score.
    const auto left = std::ranges::count(crowds_.back(), false, &SimulatedPlayer::fallen);
    if (static_cast<std::size_t>(left) < crowd_size * 2 / 5 || run->over() ||
        run->world().platform() >= furthest_platform) {
        return medians();
    }
    try_next_jump(*run);
    return std::nullopt;
}

Medals medals_for(std::uint64_t seed) {
    return engine::run_to_end(MedalSimulator(seed));
}

} // namespace hopstone
