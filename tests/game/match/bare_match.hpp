#pragma once

#include "game/features/endless/endless_match.hpp"
#include "game/match/run_recorder.hpp"

#include <map>

namespace hopstone::testing {

/// An endless match with no screen, on a clock of its own.
class BareMatch {
public:
    explicit BareMatch(const Setup& setup)
        : match(setup, load(RunLoader(setup, setup.seed.value())), {hints_, slow_moments_}, executor) {}
    /// A stored run, continued.
    explicit BareMatch(const RunDraft& stored)
        : match(setup_to_continue(stored.entry), load(RunLoader(stored)), {hints_, slow_moments_}, executor) {}

    void run_for(Millis duration) {
        for (const Millis end = now + duration; now < end;) {
            now = std::min(now + 10, end);
            executor.finish_all();
            executor.deliver_callbacks();
            while (match.advance(static_cast<double>(now))) {
                take_last_update();
            }
        }
    }

    void edge(Edge::Kind kind) { match.take({.time = now, .edge = Edge{Control::jump, kind}}); }

    void hold(Millis duration) {
        edge(Edge::Kind::press);
        run_for(duration);
        edge(Edge::Kind::release);
    }

    /// Holds, and watches until the jump has ended.
    void jump(Millis duration) {
        hold(duration);
        run_for(20);
        while (match.world().phase() == Phase::flying) {
            run_for(10);
        }
        run_for(20);
    }

    engine::Executor executor{engine::Executor::Threading::slices};

private:
    static std::shared_ptr<LoadedRun> load(RunLoader&& loader) {
        while (true) {
            if (auto loaded = loader.work()) {
                return *loaded;
            }
        }
    }

    void take_last_update() {
        for (const Cue cue : match.last_update().cues) {
            ++cues[cue];
        }
        if (listener) {
            listener(match.last_update());
        }
    }

    HintTracker hints_{[](const std::string&) {}};
    SlowMomentPicker slow_moments_;

public:
    EndlessMatch match;
    Millis now = 5000;
    /// How often each cue has been raised.
    std::map<Cue, int> cues;
    std::function<void(const MatchUpdate&)> listener;
};

} // namespace hopstone::testing
