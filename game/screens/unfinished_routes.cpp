// The router's ways to go on with an unfinished run, or to end it for another.

#include "game/screens/kit/confirm_screen.hpp"
#include "game/screens/router.hpp"
#include "game/sim/rulesets/placing.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

using engine::Lane;

namespace {

/// Nothing unless the run was a race. A challenge that can no longer be read costs the ghost, and not the run.
std::optional<Challenge> challenge_raced_in(const RunDraft& run) {
    try {
        return run.race ? std::optional(parse_challenge(run.race->challenge)) : std::nullopt;
    } catch (const BadChallenge&) {
        return std::nullopt;
    }
}

} // namespace

void Router::ask_to_end(const RunEntry& unfinished, const Setup& next) {
    const Words& words = kit_.looks.words;
    const Phrase text =
        words.say("unfinished.text", ranking_label(unfinished.ranking(), words), unfinished.score.points);
    const ChoiceScreen::Option end{"unfinished.end", [this, next, id = unfinished.id] { begin(next, id); }};
    const Loaded open = open_run_.lock();
    const bool is_open =
        open && open->replay.seed == unfinished.seed && has_left_first_platform(open->replay) && !open->replay.over;
    if (is_open) {
        open_confirmation(kit_, words["unfinished.end_this"], text, end);
    } else {
        open_choice(kit_, words["unfinished.title"], text,
                    {{"unfinished.continue", [this, id = unfinished.id] { continue_run(id); }}, end});
    }
}

void Router::end_run(std::int64_t id) {
    // The run may be open, and its screen stores it once more as it closes.
    kit_.stack.reset(nullptr);
    kit_.stack.apply_changes(kit_.display.now);
    needs_.store.post([id](Store& store) { store.end_run(id); });
    progress_.refresh();
    board_.client().send_finished_runs();
}

void Router::continue_run(std::int64_t id) {
    const auto claimed = needs_.store.ask([id](Store& store) { return store.claim(id); });
    needs_.errands.await(claimed, [this](const std::optional<RunDraft>& stored) {
        if (!stored) {
            open_choice(kit_, kit_.looks.words["notice.taken_title"], kit_.looks.words["notice.taken"], {});
        } else if (const std::optional<Challenge> challenge = challenge_raced_in(*stored)) {
            const auto rerun = std::make_shared<Rerun>(*challenge);
            const auto race_on = [this, run = *stored, ball = challenge->ball](const auto& replay) {
                take_up(run, Rival{replay, ball});
            };
            needs_.errands.await(needs_.executor.run_in_slices(Lane::preparing, rerun), race_on,
                                 [rerun] { return rerun->progress(); });
        } else {
            take_up(*stored, std::nullopt);
        }
    });
}

void Router::take_up(const RunDraft& stored, const std::optional<Rival>& rival) {
    const auto loader = std::make_shared<RunLoader>(stored);
    const auto go_on = [this, stored, rival](const Loaded& loaded) {
        const Replay& replay = loaded->replay;
        needs_.host.log(
            "continue",
            {{"score", replay.score}, {"seed", static_cast<std::int64_t>(replay.seed)}, {"rules", replay.rules}});
        Setup setup = setup_to_continue(stored.entry);
        setup.rival = rival;
        // The Assisted table does not say which of its runs are Dailies.
        const Table unassisted = place_run(*setup.mode->table, replay.rules, replay.seed, stored.entry.day).table;
        const bool is_daily = unassisted == tables::daily && !stored.entry.is_seed_chosen;
        if (is_daily) {
            setup.mode = &mode_named("daily");
        }
        if (is_daily || rival || stored.entry.is_seed_chosen) {
            setup.seed = stored.entry.seed;
        }
        begin_endless(setup, loaded, stored);
    };
    await_run({stored.entry.seed, loader, needs_.executor.run_in_slices(Lane::preparing, loader)}, go_on);
}

} // namespace hopstone
