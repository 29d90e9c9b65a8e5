// The router's ways of opening files and of writing them.

#include "engine/core/error.hpp"
#include "engine/data/file.hpp"
#include "game/files/bundle.hpp"
#include "game/screens/kit/confirm_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/router.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/sharing/contents.hpp"

#include <filesystem>
#include <fstream>

namespace hopstone {

using engine::Lane;

namespace {

/// Enough of a file to tell what it holds. Throws engine::BadInput if it can't be read.
std::string beginning_of(const std::string& path) {
    std::error_code unknown;
    if (std::filesystem::file_size(path, unknown) <= challenge_text_limit || unknown) {
        return engine::read_file(path, challenge_text_limit);
    }
    std::string bytes(challenge_text_limit, '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

/// Whether taking the settings that a data file carries would change anything.
bool would_change(const Settings& own, const Settings& carried) {
    Settings taken = own;
    take_carried_settings(taken, carried);
    return taken != own;
}

} // namespace

void Router::open_file(const std::string& path) {
    if (mentions_challenge(path) || board_link_in(path)) {
        race_pasted(path);
        return;
    }
    needs_.errands.await(needs_.executor.run(Lane::files, [path] { return beginning_of(path); }),
                         [this, path](const std::string& beginning) { open_by_contents(path, beginning); });
}

void Router::open_by_contents(const std::string& path, const std::string& beginning) {
    if (begins_like_bundle(beginning)) {
        import_data(path);
        return;
    }
    switch (contents_of_text(beginning)) {
    case Contents::share_code: race_pasted(beginning); break;
    case Contents::replay:
        needs_.errands.await(
            needs_.executor.run(Lane::files, [path] { return std::make_shared<const Replay>(load_replay(path)); }),
            [this](const auto& replay) { offer_replay(kit_, *this, replay, false); });
        break;
    case Contents::course:
        if (needs_.host.browser() != nullptr) {
            adopt_course(path);
        } else {
            start_course(path);
        }
        break;
    case Contents::unknown:
        if (!board_link_in(beginning)) {
            throw engine::BadInput(fmt::format("{}: {}", std::filesystem::path(path).filename().string(),
                                               kit_.looks.words["notice.unknown_file"]));
        }
        race_pasted(beginning);
        break;
    }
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
    const Folders& folders = needs_.folders;
    needs_.store.post([folder = folders.exports()](Store&) {
        // If this fails, so does the export, which says why.
        std::error_code unmade;
        std::filesystem::create_directories(folder, unmade);
    });
    const auto writing = needs_.store.run_in_slices<BundleExport>(
        folders,
        fmt::format("{}/hopstone-{}{}", folders.exports(), iso_date(local_day(current_time())), bundle_extension));
    needs_.errands.await(
        writing.result,
        [this](const std::string& path) { hand_over_file(path, needs_.host, needs_.notices, kit_.looks.words); },
        [job = writing.job] { return job->progress(); });
}

void Router::import_data(const std::string& path) {
    const auto reading = needs_.store.run_in_slices<BundleImport>(needs_.folders, path);
    const auto tell = [this](const Imported& imported) {
        progress_.refresh();
        needs_.host.log("imported", {{"runs", imported.runs}, {"courses", imported.courses}});
        tell_when_stored(kit_.looks.words.say("data.imported", imported.runs, imported.courses), needs_.host,
                         needs_.notices, kit_.looks.words);
        open_title_then([this, carried = imported.settings] {
            if (carried) {
                offer_settings(*carried);
            }
        });
    };
    needs_.errands.await(reading.result, tell, [job = reading.job] { return job->progress(); });
}

void Router::offer_settings(const Settings& carried) {
    const Words& words = kit_.looks.words;
    const Settings& own = needs_.preferences.settings();
    const auto take = [this, carried] {
        needs_.notices.add(kit_.looks.words["data.settings_taken"]);
        needs_.preferences.change([&](Settings& settings) { take_carried_settings(settings, carried); });
    };
    if (!would_change(own, carried)) {
        return;
    }
    const bool has_own = would_change(Settings{}, own);
    if (has_own) {
        open_confirmation(kit_, words["data.take_title"], words["data.take_text"], {"data.take", take});
    } else {
        take();
    }
}

} // namespace hopstone
