#include "tests/support/game/listener.hpp"

#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <algorithm>
#include <numbers>

namespace hopstone::testing {
namespace {

constexpr std::size_t ear_window = 512;
constexpr std::size_t ear_hop = 128;

/// The amplitude of one pitch in a window of samples, by Goertzel's method.
double amplitude_at(double pitch, std::span<const double> samples) {
    const double turn = 2 * std::cos(2 * std::numbers::pi * pitch / engine::sample_rate);
    double last = 0;
    double before = 0;
    for (const double sample : samples) {
        before = std::exchange(last, sample + turn * last - before);
    }
    return 2 * std::sqrt(last * last + before * before - turn * last * before) / static_cast<double>(samples.size());
}

bool is_ahead(const World& world, const std::function<bool(const Piece&)>& test) {
    return std::ranges::any_of(world.registry.pool<Placed>().components(), [&](const Placed& placed) {
        return placed.piece().stretch == world.platform() + 1 && test(placed.piece());
    });
}

} // namespace

Ear::Ear(Session& session, Millis delay) : session_(session), began_(session.now), delay_(delay) {}

void Ear::frame() {
    // What the last frame played sounds from then on.
    const double until = session_.now + session_.frame_time() - began_;
    std::vector<float> stereo(2 * (static_cast<std::size_t>(until * engine::sample_rate / 1000) - rendered_));
    session_.game.mixer().render(stereo);
    for (std::size_t left = 0; left < stereo.size(); left += 2) {
        samples_.push_back(static_cast<double>(stereo[left] + stereo[left + 1]) / 2);
    }
    rendered_ += stereo.size() / 2;
    analyse();
    session_.frame();
}

void Ear::analyse() {
    constexpr std::array pitches{ChargeTone::pip_pitch, ChargeTone::tick_pitch, ChargeTone::knock_pitch};
    constexpr double loud = 0.2;
    std::span<const double> rest = samples_;
    for (; rest.size() >= ear_window; rest = rest.subspan(ear_hop)) {
        for (std::size_t mark = 0; mark < pitches.size(); ++mark) {
            const double amplitude = amplitude_at(pitches.at(mark), rest.first(ear_window));
            if (amplitude > loud && !is_sounding_.at(mark)) {
                const double time =
                    began_ + 1000.0 * static_cast<double>(rendered_ - rest.size()) / engine::sample_rate;
                heard_.push_back({static_cast<Heard::Mark>(mark), time + static_cast<double>(delay_)});
            }
            is_sounding_.at(mark) = amplitude > (is_sounding_.at(mark) ? loud / 2 : loud);
        }
    }
    samples_.erase(samples_.begin(), samples_.end() - std::ssize(rest));
}

std::optional<Heard> Ear::next_by(double deadline) {
    while (heard_.empty() || heard_.front().time > session_.now) {
        if (session_.now >= deadline) {
            return std::nullopt;
        }
        frame();
    }
    const Heard next = heard_.front();
    heard_.pop_front();
    return next;
}

std::optional<Listener::Echo> Listener::hear_example() {
    constexpr double patience = 30000;
    constexpr double longest_knocking = 900;
    constexpr double longest_pause = 850;
    std::vector<double> knocks;
    std::optional<Heard> heard = ear_.next_by(session_.now + patience);
    for (; heard && heard->mark != Heard::Mark::pip; heard = ear_.next_by(session_.now + patience)) {
        if (heard->mark == Heard::Mark::knock) {
            knocks.push_back(heard->time);
        }
    }
    const std::optional<Heard> end = heard ? ear_.next_by(session_.now + patience) : std::nullopt;
    if (!heard || !end) {
        return std::nullopt;
    }
    const auto is_recent = [&](double time) { return heard->time - time < longest_knocking; };
    Echo echo{static_cast<int>(std::ranges::count_if(knocks, is_recent)), end->time - heard->time, std::nullopt};
    std::vector<double> ticks;
    while (ticks.size() < 3) {
        const std::optional<Heard> tick = ear_.next_by(session_.now + longest_pause);
        if (!tick) {
            return echo;
        }
        ticks.push_back(tick->time);
    }
    echo.press = ticks[2] + (ticks[2] - ticks[0]) / 2;
    return echo;
}

bool Listener::jump() {
    int wanted = manner_.choice;
    for (int most_knocks = 0; const std::optional<Echo> echo = hear_example();) {
        wanted = echo->knocks <= most_knocks ? most_knocks : wanted;
        most_knocks = std::max(most_knocks, echo->knocks);
        if (echo->knocks != 0 && echo->knocks != wanted) {
            continue;
        }
        const double press = echo->press ? *echo->press + 4 * manner_.error_percent * random_.normal() : session_.now;
        const double release = press + echo->hold * (1 + manner_.error_percent / 100 * random_.normal());
        session_.edge(InputEvent::Type::press, "space", static_cast<Millis>(press));
        session_.edge(InputEvent::Type::release, "space", static_cast<Millis>(release));
        // It pays no heed to the sound of its own launch.
        while (ear_.next_by(release + 500)) {
        }
        return true;
    }
    return false;
}

RunByEar play_by_ear(std::uint64_t seed, const Listener::Manner& manner, int most_jumps) {
    const Scratch folder;
    Session session(folder.path());
    session.draws = false;
    session.game.preferences().change([&](Settings& settings) {
        settings.by_ear = true;
        settings.sound_delay = static_cast<int>(manner.sound_delay);
    });
    session.game.go(route::Play{{.seed = seed}});
    Listener listener(session, manner, seed);

    // The launches are made again on a run apart, only to count them.
    EndlessRun run = run_on(seed);
    RunByEar result;
    for (int made = 0; made < most_jumps && !run.over() && listener.jump(); ++made) {
        const World before = run.world();
        run.play(
            {std::stoll(session.host.last("launch", "wait_ms")), std::stoll(session.host.last("launch", "hold_ms"))});
        if (!run.over() && run.world().platform() > before.platform()) {
            ++result.landings;
            result.platform = run.world().platform();
            result.long_shots += result.platform > before.platform() + 1 ? 1 : 0;
            result.on_movers +=
                is_ahead(before, [](const Piece& piece) { return piece.motion && is_platform(piece.kind); }) ? 1 : 0;
            result.past_sparks += is_ahead(before, [](const Piece& piece) { return !piece.sparks.empty(); }) ? 1 : 0;
        }
    }
    return result;
}

} // namespace hopstone::testing
