#include "game/features/endless/endless.hpp"

#include "game/sim/sharing/rerun.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// Nothing unless the run was a race. A challenge that can no longer be read costs the ghost, and not the run.
std::optional<Challenge> challenge_raced_in(const RunDraft& run) {
    try {
        return run.race ? std::optional(parse_challenge(run.race->challenge)) : std::nullopt;
    } catch (const BadChallenge&) {
        return std::nullopt;
    }
}

Setup setup_of(const RunEntry& stored, const std::optional<Rival>& rival) {
    Setup setup = setup_to_continue(stored);
    setup.rival = rival;
    // An assisted table does not say which mode a run was of, but the seed and the day may.
    const Table placed = place_run(*setup.mode->table, stored.rules, stored.seed, stored.day).table;
    if (placed != *setup.mode->table && !stored.is_seed_chosen) {
        setup.mode = &mode_ranked_in(placed);
    }
    if (setup.mode->is_dated || rival || stored.is_seed_chosen) {
        setup.seed = stored.seed;
    }
    return setup;
}

} // namespace

Endless::Endless(Ui& ui, Host& host, AsyncStore& store, LoadingTasks& loading, NextRun& next_run, LiveScreens& live,
                 const MatchAddons& addons, const ProgressCache& progress)
    : ui_(ui), host_(host), store_(store), loading_(loading), next_run_(next_run), live_(live), addons_(addons),
      progress_(progress),
      hints_([this](const std::string& name) { store_.post([name](Store& opened) { opened.note_hint(name); }); }),
      reading_hints_(
          store.ask([](Store& opened) { return opened.hints_seen(); }).then([this](const HintTracker::Names& names) {
              hints_.recall(names);
          })) {}

Setup Endless::adjusted(Setup setup) const {
    for (const MatchAddon* addon : addons_) {
        addon->adjust(setup);
    }
    setup.is_gentle = progress_.is_newcomer() && setup.mode->starts_gently && !setup.seed;
    return setup;
}

void Endless::start(const Setup& setup) {
    // The command line starts its run with no question, and an unfinished one goes on waiting.
    const bool is_first_screen = ui_.screens().depth() == 0;
    if (!setup.mode->table || is_first_screen) {
        begin(setup);
        return;
    }
    const auto begin_or_ask = [this, setup](const std::optional<RunEntry>& unfinished) {
        if (unfinished) {
            ask_to_end(*unfinished, setup);
        } else {
            begin(setup);
        }
    };
    loading_.wait_for(store_.ask([](Store& store) { return store.unfinished(); }), begin_or_ask);
}

void Endless::begin(const Setup& setup, const std::function<void()>& then) {
    load(setup, [this, then](const Setup& played, const Loaded& loaded) {
        show(played, loaded);
        then();
    });
}

void Endless::load(const Setup& setup, const std::function<void(const Setup&, const Loaded&)>& then) {
    const Setup played = adjusted(setup);
    const NextRun::Loading next = next_run_.take(played);
    loading_.wait_for(next.run, [this, setup, played, then](const Loaded& loaded) {
        // At the game's start, the store may have said only now that the player is new.
        if (adjusted(setup).is_gentle && !begins_gently(played.ruleset(), loaded->replay.seed)) {
            load(setup, then);
            return;
        }
        live_.log_start(played, loaded->replay.seed);
        then(played, loaded);
    });
}

void Endless::show(const Setup& setup, const Loaded& loaded, std::optional<RunDraft> continued) {
    auto match = std::make_unique<EndlessMatch>(
        setup, loaded, EndlessMatch::Teaching{hints_, slow_moments_, progress_.is_newcomer()}, store_.executor());
    MatchView view = view_of(*match);
    ui_.begin_match(live_.make_scored(std::move(match), std::move(view), std::move(continued)));
    open_run_ = loaded;
    next_run_.expect(adjusted(setup));
}

void Endless::ask_to_end(const RunEntry& unfinished, const Setup& next) {
    const Words& words = ui_.words();
    const Phrase text =
        words.say("unfinished.text", ranking_label(unfinished.ranking(), words), unfinished.score.points);
    const ChoiceScreen::Option end{"unfinished.end", [this, next, id = unfinished.id] { end_and_begin(id, next); }};
    const Loaded open = open_run_.lock();
    const bool is_open =
        open && open->replay.seed == unfinished.seed && has_left_first_platform(open->replay) && !open->replay.over;
    if (is_open) {
        open_confirmation(ui_, words["unfinished.end_this"], text, end);
    } else {
        open_choice(ui_, words["unfinished.title"], text,
                    {{"unfinished.continue", [this, id = unfinished.id] { continue_run(id); }}, end});
    }
}

// The run is ended only once the next is ready, so that calling off the wait loses nothing.
void Endless::end_and_begin(std::int64_t id, const Setup& next) {
    load(next, [this, id](const Setup& played, const Loaded& loaded) {
        // The run may be open, and its screen stores it once more as it closes.
        ui_.begin_match(nullptr);
        ui_.screens().apply_changes(ui_.display().now);
        store_.post([id](Store& store) { store.end_run(id); });
        live_.note_finished_run();
        show(played, loaded);
    });
}

void Endless::continue_run(std::int64_t id) {
    const auto claimed = store_.ask([id](Store& store) { return store.claim(id); });
    loading_.wait_for(claimed, [this](const std::optional<RunDraft>& stored) {
        if (!stored) {
            open_choice(ui_, ui_.words()["notice.taken_title"], ui_.words()["notice.taken"], {});
        } else if (const std::optional<Challenge> challenge = challenge_raced_in(*stored)) {
            const auto race_on = [this, run = *stored, ball = challenge->ball](const auto& replay) {
                load_stored(run, Rival{replay, ball});
            };
            loading_.run<Rerun>(*challenge, race_on);
        } else {
            load_stored(*stored, std::nullopt);
        }
    });
}

void Endless::load_stored(const RunDraft& stored, const std::optional<Rival>& rival) {
    loading_.run<RunLoader>(stored, [this, stored, rival](const Loaded& loaded) {
        const Replay& replay = loaded->replay;
        host_.log("continue",
                  {{"score", replay.score}, {"seed", static_cast<std::int64_t>(replay.seed)}, {"rules", replay.rules}});
        show(setup_of(stored.entry, rival), loaded, stored);
    });
}

} // namespace hopstone
