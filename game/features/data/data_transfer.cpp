#include "game/features/data/data_transfer.hpp"

#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "game/features/data/bundle.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/sharing/contents.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/handover.hpp"

#include <filesystem>
#include <fstream>

namespace hopstone {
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

void DataTransfer::open_text(const std::string& text) {
    if (const std::optional<BoardLink> link = board_link_in(text)) {
        ui_.go(route::JoinBoard{*link});
        return;
    }
    const auto race = [this](const SharedRun& shared) {
        if (const auto* finish = std::get_if<Finish>(&shared)) {
            ui_.go(route::RaceFinish{*finish});
        } else {
            ui_.go(route::Race{.challenge = std::get<Challenge>(shared), .is_own = false});
        }
    };
    loading_.wait_for(store_.executor().run(engine::Lane::files, [text] { return shared_in(text); }), race);
}

void DataTransfer::open_file(const std::string& path) {
    if (mentions_challenge(path) || board_link_in(path)) {
        open_text(path);
        return;
    }
    loading_.wait_for(store_.executor().run(engine::Lane::files, [path] { return beginning_of(path); }),
                      [this, path](const std::string& beginning) { open_by_contents(path, beginning); });
}

void DataTransfer::open_by_contents(const std::string& path, const std::string& beginning) {
    if (begins_like_bundle(beginning)) {
        import_data(path);
        return;
    }
    switch (contents_of_text(beginning)) {
    case Contents::share_code: open_text(beginning); break;
    case Contents::replay:
        loading_.wait_for(
            store_.executor().run(engine::Lane::files,
                                  [path] { return std::make_shared<const Replay>(load_replay(path)); }),
            [this](const auto& replay) { ui_.go(route::OfferReplay{.replay = replay, .is_own = false}); });
        break;
    case Contents::course:
        if (host_.browser() != nullptr) {
            ui_.go(route::AdoptCourse{path});
        } else {
            ui_.go(route::CourseAt{path});
        }
        break;
    case Contents::unknown:
        if (board_link_in(beginning)) {
            open_text(beginning);
        } else {
            const std::string name = engine::printable(std::filesystem::path(path).filename().string());
            const Phrase text = ui_.words().say("fault.unknown_file", name);
            host_.report_error(text);
            open_choice(ui_, ui_.words()["fault.title"], text, {});
        }
        break;
    }
}

void DataTransfer::export_data() {
    store_.post([folder = folders_.exports()](Store&) {
        // If this fails, so does the export, which says why.
        std::error_code unmade;
        std::filesystem::create_directories(folder, unmade);
    });
    const auto writing = store_.run_in_slices<BundleExport>(
        folders_, fmt::format("{}/hopstone-{}{}", folders_.exports(), iso_date(clock_.today()), bundle_extension));
    loading_.wait_for(writing, [this](const std::string& path) { hand_over_file(path, host_, ui_); });
}

void DataTransfer::import_data(const std::string& path) {
    const auto reading = store_.run_in_slices<BundleImport>(folders_, path);
    const auto tell = [this](const Imported& imported) {
        progress_.refresh();
        host_.log("imported", {{"runs", imported.runs}, {"courses", imported.courses}});
        tell_when_stored(ui_.words().say("data.imported", imported.runs, imported.courses), host_, ui_);
        ui_.go(route::Title{[this, carried = imported.settings] {
            if (carried) {
                offer_settings(*carried);
            }
        }});
    };
    loading_.wait_for(reading, tell);
}

void DataTransfer::offer_settings(const Settings& carried) {
    const Words& words = ui_.words();
    const Settings& own = preferences_.settings();
    const auto take = [this, carried] {
        ui_.notify(ui_.words()["data.settings_taken"]);
        preferences_.change([&](Settings& settings) { take_carried_settings(settings, carried); });
    };
    if (!would_change(own, carried)) {
        return;
    }
    const bool has_own = would_change(Settings{}, own);
    if (has_own) {
        open_confirmation(ui_, words["data.take_title"], words["data.take_text"], {"data.take", take});
    } else {
        take();
    }
}

} // namespace hopstone
