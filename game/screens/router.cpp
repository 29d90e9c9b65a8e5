#include "game/screens/router.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/modes/replay_file.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/screens/records/records.hpp"

#include "game/modes/seeds.hpp"
#include <filesystem>

namespace hopstone {

using engine::Lane;

namespace {

/// A dated mode is on today's course, whatever it was on before.
Setup for_today(Setup setup) {
    if (setup.mode->seed_of_day != nullptr) {
        setup.rules = newest_rules;
        setup.seed = setup.mode->seed_of_day(local_day(current_time()), newest_rules);
    }
    return setup;
}

} // namespace

Router::Router(const Kit& kit, const Needs& needs)
    : kit_(kit), needs_(needs), next_run_(needs.host, needs.executor),
      tutor_([&archive = needs.archive](const std::string& name) {
          archive.post([name](Store& store) { store.note_hint(name); });
      }),
      hints_seen_(needs.archive.ask([](Store& store) { return store.hints_seen(); })) {}

void Router::update() {
    if (engine::is_ready(hints_seen_)) {
        tutor_.recall(std::exchange(hints_seen_, {}).get());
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
    auto match = std::make_unique<EndlessMatch>(setup, loaded, tutor_, needs_.executor);
    kit_.stack.reset(endless_screen(kit_, venue(), std::move(match), std::move(continued)));
    next_run_.expect(for_today(setup));
}

void Router::start(const Setup& setup) {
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
    await_run(loading, [this, today](const Loaded& loaded) { begin_endless(today, loaded); });
}

void Router::continue_run(std::int64_t id) {
    const auto claimed = needs_.archive.ask([id](Store& store) { return store.claim(id); });
    needs_.errands.await(claimed, [this](const std::optional<RunDraft>& stored) {
        if (stored) {
            take_up(*stored);
        } else {
            open_choice(kit_, kit_.looks.words["notice.taken_title"], kit_.looks.words["notice.taken"], {});
        }
    });
}

void Router::take_up(const RunDraft& stored) {
    const auto loader = std::make_shared<RunLoader>(stored);
    await_run({stored.entry.seed, loader, needs_.executor.run_in_slices(Lane::preparing, loader)},
              [this, stored](const Loaded& loaded) {
                  const Replay& replay = loaded->replay;
                  needs_.host.log("continue", {{"score", replay.score},
                                               {"seed", static_cast<std::int64_t>(replay.seed)},
                                               {"rules", replay.rules}});
                  begin_endless(setup_to_continue(stored.entry), loaded, stored);
              });
}

void Router::open_title() {
    const Setup setup;
    const NextRun::Loading loading = next_run_.take(setup);
    log_start(setup, loading.seed);
    await_run(loading, [this, setup](const Loaded& loaded) {
        begin_endless(setup, loaded);
        kit_.stack.push(title_screen(kit_, *this, needs_.host, needs_.archive, needs_.folders));
    });
}

void Router::start_course(const std::string& path) {
    const auto read = [folders = needs_.folders, path] {
        return std::make_shared<const CourseFile>(open_course(folders, path));
    };
    needs_.errands.await(needs_.executor.run(Lane::files, read), [this](const auto& file) { play_course(file); });
}

void Router::play_course(std::shared_ptr<const CourseFile> file) {
    needs_.errands.cancel();
    needs_.host.log("start", {{"mode", tables::courses.name}, {"course", file->id}, {"rules", classic_rules.number}});
    kit_.stack.reset(course_screen(kit_, venue(), file, needs_.executor, needs_.folders));
}

void Router::open_course_picker() {
    kit_.stack.push(course_picker(kit_, *this, needs_.archive, needs_.executor, needs_.folders));
}

void Router::open_scores() {
    kit_.stack.push(scores_screen(kit_, *this, needs_.archive, needs_.folders));
}

void Router::open_settings() {
    kit_.stack.push(settings_screen(kit_, *this, needs_.preferences));
}

void Router::open_help() {
    kit_.stack.push(help_screen(kit_));
}

void Router::open_name_entry() {
    kit_.stack.push(name_entry(kit_, needs_.host, needs_.preferences, needs_.archive));
}

void Router::open_seed_entry(const std::string& typed) {
    kit_.stack.push(seed_entry(kit_, needs_.host, *this, typed));
}

void Router::watch(std::shared_ptr<const Replay> replay) {
    kit_.stack.push(viewer_screen(kit_, *this, needs_.host, replay));
}

void Router::offer_run(std::int64_t id) {
    const auto offer = [this](const auto& replay) { offer_replay(kit_, *this, replay, true); };
    needs_.errands.await(needs_.archive.ask([id](Store& store) { return store.load(id); }),
                         [this, offer](const std::optional<RunDraft>& draft) {
                             if (draft) {
                                 const auto parse = [draft] { return std::make_shared<const Replay>(draft->replay()); };
                                 needs_.errands.await(needs_.executor.run(Lane::files, parse), offer);
                             }
                         });
}

void Router::open_file(const std::string& path) {
    if (!engine::lower_case(path).ends_with(replay_extension)) {
        start_course(path);
        return;
    }
    const auto read = [path] { return std::make_shared<const Replay>(load_replay(path)); };
    needs_.errands.await(needs_.executor.run(Lane::files, read),
                         [this](const auto& replay) { offer_replay(kit_, *this, replay, false); });
}

void Router::export_replay(std::shared_ptr<const Replay> replay) {
    const auto write = [folder = needs_.folders.replays(), replay] {
        std::filesystem::create_directories(folder);
        std::string path =
            fmt::format("{}/{}-{}-{}-{}{}", folder, replay->table.name, seed_text(replay->seed, replay->rules),
                        replay->score, replay->end_step, replay_extension);
        save_replay(*replay, path);
        return path;
    };
    needs_.errands.await(needs_.executor.run(Lane::files, write), [this](const std::string& path) {
        needs_.notices.add(kit_.looks.words.say("notice.saved", path));
    });
}

} // namespace hopstone
