#include "game/screens/router.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "game/match/dated_setup.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/screens/records/records.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "game/store/rows/stored_replay.hpp"

#include <filesystem>

namespace hopstone {

using engine::Lane;

Router::Router(const Kit& kit, const Needs& needs)
    : kit_(kit), needs_(needs), next_run_(needs.host, needs.executor),
      progress_(needs.store, needs.executor, load_ranks(needs.folders.goals())),
      board_(kit, {*this, needs.host, needs.folders, needs.executor, needs.store, needs.preferences, needs.notices,
                   needs.errands}),
      hints_([&store = needs.store](const std::string& name) {
          store.post([name](Store& store) { store.note_hint(name); });
      }),
      hints_seen_(needs.store.ask([](Store& store) { return store.hints_seen(); })) {
    needs.store.post([folders = needs.folders](Store& store) {
        store.tie_runs_to_courses([&](const std::string& id) {
            const std::optional<Course> course = course_with_id(folders, id);
            return course ? std::optional(fingerprint_of(*course)) : std::nullopt;
        });
    });
}

void Router::update() {
    board_.update();
    if (progress_.update()) {
        kit_.display.refresh();
    }
    if (engine::is_ready(hints_seen_)) {
        hints_.recall(std::exchange(hints_seen_, {}).get());
    }
}

void Router::log_start(const Setup& setup, std::uint64_t seed) {
    needs_.host.log(
        "start",
        {{"mode", setup.mode->name}, {"seed", static_cast<std::int64_t>(seed)}, {"rules", setup.ruleset().number}});
}

void Router::await_run(const NextRun::Loading& loading, std::function<void(const Loaded&)> then) {
    needs_.errands.await(loading.run, std::move(then), [loader = loading.loader] { return loader->progress(); });
}

void Router::begin_endless(const Setup& setup, const Loaded& loaded, std::optional<RunDraft> continued) {
    if (const auto day = daily_on(loaded->replay.seed, loaded->replay.rules)) {
        progress_.want_medals(*day);
    }
    if (setup.mode->takes_turns) {
        kit_.stack.reset(
            party_screen(kit_, venue(), std::make_unique<PartyMatch>(setup, loaded, needs_.executor), tally_));
    } else {
        auto match = std::make_unique<EndlessMatch>(setup, loaded, hints_, needs_.executor);
        follow_board(*match);
        open_run_ = loaded;
        kit_.stack.reset(endless_screen(kit_, venue(), std::move(match), std::move(continued)));
    }
    next_run_.expect(for_today(setup));
}

void Router::follow_board(EndlessMatch& match) {
    const std::optional<Table> table = match.mode().table_for(PlaySettings::from(kit_.settings).assists());
    if (const auto tab = table ? board_tab_of({*table, match.setup().ruleset().number}) : std::nullopt) {
        board_.client().begin_run(*tab);
    }
    if (match.mode().table == tables::daily && is_on_todays_daily(match.setup())) {
        if (table != tables::daily) {
            board_.client().refresh(BoardTab::today);
        }
        match.show_friends(board_.client().flags());
    }
}

void Router::start(const Setup& setup) {
    const Mode& mode = *for_today(setup).mode;
    const bool can_be_left_unfinished = mode.field == Field::endless_course && mode.table;
    // The command line starts its run with no question, and an unfinished one goes on waiting.
    const bool is_first_screen = kit_.stack.depth() == 0;
    if (!can_be_left_unfinished || is_first_screen) {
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
    needs_.errands.await(needs_.store.ask([](Store& store) { return store.unfinished(); }), begin_or_ask);
}

void Router::begin(const Setup& setup, std::optional<std::int64_t> run_to_end) {
    const Setup today = for_today(setup);
    if (today.mode->field == Field::arena) {
        const std::uint64_t seed = next_run_.take_seed(today);
        log_start(today, seed);
        needs_.errands.cancel();
        kit_.stack.reset(dodge_screen(kit_, venue(), std::make_unique<DodgeMatch>(today, seed)));
        return;
    }
    const NextRun::Loading loading = next_run_.take(today);
    log_start(today, loading.seed);
    await_run(loading, [this, today, run_to_end](const Loaded& loaded) {
        if (run_to_end) {
            end_run(*run_to_end);
        }
        begin_endless(today, loaded);
    });
}

void Router::race(const Challenge& challenge, bool is_own) {
    try {
        const auto rerun = std::make_shared<Rerun>(challenge);
        const auto begin = [this, ball = challenge.ball, is_own](const std::shared_ptr<const Replay>& replay) {
            start(setup_to_race({replay, ball, is_own}));
        };
        needs_.errands.await(needs_.executor.run_in_slices(Lane::preparing, rerun), begin,
                             [rerun] { return rerun->progress(); });
    } catch (const BadChallenge& fault) {
        needs_.errands.refuse(fault);
    }
}

void Router::race_pasted(const std::string& text) {
    if (const std::optional<BoardLink> link = board_link_in(text)) {
        board_.follow(*link);
        return;
    }
    const auto begin = [this](const SharedRun& shared) {
        if (const auto* finish = std::get_if<Finish>(&shared)) {
            race_finish(*finish);
        } else {
            race(std::get<Challenge>(shared), false);
        }
    };
    needs_.errands.await(needs_.executor.run(Lane::files, [text] { return shared_in(text); }), begin);
}

void Router::open_title_then(const std::function<void()>& then) {
    const Setup setup;
    const NextRun::Loading loading = next_run_.take(setup);
    log_start(setup, loading.seed);
    await_run(loading, [this, setup, then](const Loaded& loaded) {
        begin_endless(setup, loaded);
        kit_.stack.push(title_screen(kit_, *this, needs_.host, needs_.store, progress_));
        then();
    });
}

void Router::open_more() {
    kit_.stack.push(more_screen(kit_, *this, needs_.host, needs_.folders));
}

void Router::open_daily() {
    kit_.stack.push(daily_screen(kit_, *this, progress_));
}

void Router::open_friends() {
    kit_.stack.push(friends_screen(kit_, *this, needs_.host, needs_.store));
}

void Router::open_party() {
    kit_.stack.push(party_setup(kit_, *this, tally_.rules));
}

void Router::open_wardrobe() {
    kit_.stack.push(wardrobe_screen(kit_, needs_.preferences, progress_));
}

void Router::open_scores() {
    kit_.stack.push(scores_screen(kit_, *this, needs_.store, needs_.folders));
}

void Router::open_settings() {
    kit_.stack.push(settings_screen(kit_, *this, needs_.host, needs_.preferences));
}

void Router::open_help() {
    kit_.stack.push(help_screen(kit_));
}

void Router::open_name_entry() {
    if (board_.holds_name()) {
        board_.ask_for_new_name();
    } else {
        kit_.stack.push(name_entry(kit_, needs_.host, needs_.preferences, needs_.store));
    }
}

void Router::open_site_entry() {
    kit_.stack.push(site_entry(kit_, needs_.host, needs_.preferences));
}

void Router::open_seed_entry(const std::string& typed) {
    kit_.stack.push(seed_entry(kit_, needs_.host, *this, typed));
}

void Router::watch(std::shared_ptr<const Replay> replay) {
    kit_.stack.push(viewer_screen(kit_, *this, needs_.host, replay));
}

void Router::offer_run(std::int64_t id) {
    const auto offer = [this](const auto& replay) { offer_replay(kit_, *this, replay, true); };
    needs_.errands.await(needs_.store.ask([id](Store& store) { return store.load(id); }),
                         [this, offer](const std::optional<RunDraft>& draft) {
                             if (draft && draft->has_finish()) {
                                 offer_finish(draft->finish());
                             } else if (draft && !draft->entry.course.empty()) {
                                 needs_.notices.add(kit_.looks.words["course.no_replay"]);
                             } else if (draft) {
                                 const auto reader = std::make_shared<StoredReplay>(*draft);
                                 needs_.errands.await(needs_.executor.run_in_slices(Lane::preparing, reader), offer,
                                                      [reader] { return reader->progress(); });
                             }
                         });
}

} // namespace hopstone
