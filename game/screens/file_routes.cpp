// The router's ways of opening files and of writing them.

#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "game/modes/replay_file.hpp"
#include "game/modes/seeds.hpp"
#include "game/records/bundle.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/router.hpp"

#include <filesystem>

namespace hopstone {

using engine::Lane;

namespace {

/// What a dropped file holds, if it is a challenge.
std::optional<std::string> challenge_in(const std::string& path) {
    std::error_code unknown;
    const bool could_hold_one = !engine::lower_case(path).ends_with(".toml") &&
                                std::filesystem::file_size(path, unknown) <= challenge_text_limit;
    const std::string text = could_hold_one ? engine::read_file(path, challenge_text_limit) : "";
    return mentions_challenge(text) && text.find(replay_foot) == std::string::npos ? std::optional(text) : std::nullopt;
}

/// The archive would take what the job throws for trouble with the store itself.
template <typename Job> auto ask_or_throw(Archive& archive, Job job) {
    const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job, Store&>(Store&)>>(std::move(job));
    auto answer = task->get_future().share();
    archive.post([task](Store& store) { (*task)(store); });
    return answer;
}

} // namespace

void Router::open_file(const std::string& path) {
    if (mentions_challenge(path) || board_link_in(path)) {
        race_pasted(path);
        return;
    }
    if (const std::string name = engine::lower_case(path); name.ends_with(bundle_extension) || name.ends_with(".db")) {
        import_data(path);
        return;
    }
    needs_.errands.await(needs_.executor.run(Lane::files, [path] { return challenge_in(path); }),
                         [this, path](const std::optional<std::string>& text) {
                             if (text) {
                                 race_pasted(*text);
                             } else {
                                 open_replay_or_course(path);
                             }
                         });
}

void Router::open_replay_or_course(const std::string& path) {
    const bool is_course = !engine::lower_case(path).ends_with(replay_extension);
    if (is_course && needs_.host.browser() != nullptr) {
        adopt_course(path);
        return;
    }
    if (is_course) {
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
        hand_over_file(path, needs_.host, needs_.notices, kit_.looks.words);
    });
}

void Router::export_data() {
    const auto write = [folders = needs_.folders](Store& store) {
        std::filesystem::create_directories(folders.exports());
        std::string path =
            fmt::format("{}/hopstone-{}{}", folders.exports(), iso_date(local_day(current_time())), bundle_extension);
        export_bundle(store, folders, path);
        return path;
    };
    needs_.errands.await(ask_or_throw(needs_.archive, write), [this](const std::string& path) {
        hand_over_file(path, needs_.host, needs_.notices, kit_.looks.words);
    });
}

void Router::import_data(const std::string& path) {
    const auto read = [folders = needs_.folders, path](Store& store) { return import_bundle(store, folders, path); };
    needs_.errands.await(ask_or_throw(needs_.archive, read), [this](const Imported& imported) {
        if (imported.settings) {
            needs_.preferences.change([&](Settings& own) { take_carried_settings(own, *imported.settings); });
        }
        career_.refresh();
        needs_.host.log("imported", {{"runs", imported.runs}, {"courses", imported.courses}});
        needs_.notices.add(kit_.looks.words.say("data.imported", imported.runs, imported.courses));
        open_title();
    });
}

} // namespace hopstone
