#include "game/features/sharing/sharing.hpp"

#include "engine/data/file.hpp"
#include "game/features/sharing/share_picture.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"
#include "game/view/scene/wording.hpp"

#include <filesystem>

namespace hopstone {
namespace {

constexpr const char* name_asked_hint = "name_asked";

/// Nothing for a game of Dodge, or a run that is past a challenge's limits.
std::optional<std::string> challenge_code(const Replay& replay, BallId ball) {
    try {
        return challenge_text(challenge_of(replay, ball));
    } catch (const engine::BadInput&) {
        return std::nullopt;
    }
}

} // namespace

void Sharing::share(const route::ShareRun& run) {
    if (!ui_.settings().name.empty()) {
        prepare(run);
        return;
    }
    const auto was_asked = [](Store& store) {
        const bool before = store.hints_seen().contains(name_asked_hint);
        store.note_hint(name_asked_hint);
        return before;
    };
    loading_.wait_for(store_.ask(was_asked), [this, run](bool before) {
        before ? prepare(run) : ui_.go(route::NameEntry{[this, run] { prepare(run); }});
    });
}

void Sharing::prepare(const route::ShareRun& run) {
    auto named = std::make_shared<Replay>(*run.replay);
    named->name = ui_.settings().name;
    const route::ShareRun own{named, run.message};
    loading_.wait_for(store_.executor().run(engine::Lane::solving, [own] { return last_jump_of(own.replay); }),
                      [this, own](const std::optional<LastJump>& last) { send(message_of(own, last)); });
}

Sharing::Message Sharing::message_of(const route::ShareRun& run, const std::optional<LastJump>& last) const {
    const Replay& replay = *run.replay;
    const Words& words = ui_.words();
    const std::string seed = seed_text(replay.seed, replay.rules);
    Message message{.text = run.message, .name = fmt::format("hopstone-{}-{}", seed, replay.score)};
    if (last) {
        message.text = message.text.empty() ? boast_about(replay, *last, words) : message.text;
        message.text += '\n';
        message.picture = host_.draw_picture(
            share_picture_size, [&](DrawList& list) { draw_share_picture(list, replay, *last, ui_.looks()); });
    }
    // With no challenge, the seed comes last, which is where the title looks for it when the text is pasted.
    const std::optional<std::string> code = challenge_code(replay, ui_.settings().ball);
    message.text += code ? invitation(*code)
                         : std::string(words
                                           .say("result.share", ranking_label({replay.table, replay.rules}, words),
                                                score_text(replay.table.unit, replay.score, words), seed)
                                           .view());
    return message;
}

void Sharing::share(const route::ShareCode& shared) {
    send({shared.code.empty() ? shared.message : shared.message + '\n' + invitation(shared.code)});
}

std::string Sharing::invitation(const std::string& code) const {
    Browser* browser = host_.browser();
    const std::string site = browser != nullptr ? browser->link_address() : ui_.settings().site;
    return fmt::format("{}\n{}", ui_.words()[site.empty() ? "share.paste_line" : "share.open_link"],
                       link_to(site, code));
}

void Sharing::send(const Message& message) {
    if (Browser* browser = host_.browser()) {
        send_from_page(*browser, message);
    } else {
        send_from_desktop(message);
    }
}

void Sharing::send_from_page(Browser& browser, const Message& message) {
    const auto download = [this, message] {
        save(message.name + ".jpg", message.picture,
             [this](const std::string& path) { hand_over_file(path, host_, ui_); });
    };
    browser.share(message.text, message.picture, [this, message, download](Browser::Shared how) {
        const Words& words = ui_.words();
        const bool is_in_play = ui_.screens().top() != nullptr && ui_.screens().top()->is_in_play();
        switch (how) {
        case Browser::Shared::by_sheet: ui_.notify(words["share.shared"]); break;
        case Browser::Shared::called_off: break;
        case Browser::Shared::not_copied: ui_.notify(words["notice.not_copied"]); break;
        case Browser::Shared::copied:
            if (message.picture.empty() || is_in_play) {
                ui_.notify(words["share.copied"]);
            } else {
                open_choice(ui_, words["share.copied"], {}, {{"share.save_picture", download}});
            }
            break;
        }
    });
}

void Sharing::send_from_desktop(const Message& message) {
    host_.set_clipboard(message.text, [this, message](bool is_copied) {
        const Words& words = ui_.words();
        if (!is_copied) {
            // Text in the game's own window cannot be selected, so it is also saved.
            save(message.name + ".txt", message.text + '\n', [this, message](const std::string& path) {
                open_choice(ui_, ui_.words()["share.not_copied"],
                            fmt::format("{}\n\n{}", ui_.words().say("notice.saved", path).view(), message.text), {});
            });
        } else {
            ui_.notify(words["share.copied"]);
        }
        if (!message.picture.empty()) {
            save(message.name + ".jpg", message.picture,
                 [this](const std::string& path) { ui_.notify(ui_.words().say("share.picture_saved", path)); });
        }
    });
}

void Sharing::save(const std::string& name, const std::string& bytes,
                   const std::function<void(const std::string&)>& then) {
    const auto write = [folder = folders_.screenshots(), name, bytes] {
        std::filesystem::create_directories(folder);
        std::string path = folder + '/' + name;
        engine::write_file(path, bytes);
        return path;
    };
    const auto tell_fault = [this](const std::exception& error) {
        host_.report_error(error.what());
        ui_.notify(ui_.words().say("share.unsaved", cause_text(error.what(), ui_.words())));
    };
    saves_.add(store_.executor().run(engine::Lane::files, write).then(then, tell_fault));
}

} // namespace hopstone
