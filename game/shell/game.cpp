#include "game/shell/game.hpp"

#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"

#include <utility>

namespace hopstone {
namespace {

constexpr double settling_ms = 400;
constexpr std::array<std::string_view, 5> trouble_names{"", "restored", "started_afresh", "newer", "cannot_save"};

/// A phone's Back and a page's Paste button come as keys, though the player has none.
bool shows_device_in_use(const InputEvent& event) {
    using Type = InputEvent::Type;
    const bool is_deliberate = event.type == Type::press || event.type == Type::repeat || event.type == Type::stick;
    return is_deliberate && event.name != engine::back_button && !is_paste(event);
}

} // namespace

Game::Game(Host& host, const Clock& clock, Folders folders, engine::Executor::Threading threading,
           const std::string& language)
    : host_(host), folders_(std::move(folders)), executor_(threading), store_(executor_, folders_.data, clock),
      preferences_(host, folders_, executor_, mixer_, notices_, language),
      ui_(preferences_.looks(), preferences_.settings(), display_, sounds_, notices_, std::bind_front(&Game::go, this)),
      loading_(ui_, host, executor_), routes_(ui_, host, store_, clock, folders_, preferences_, loading_) {
    preferences_.listen_for_words([this] { redraw(); });
    tell_of_broken_assets(preferences_.looks().lands.complaints());
}

void Game::note_shown() {
    if (std::exchange(display_.has_drawn, true)) {
        return;
    }
    const auto reader = std::make_shared<TuneReader>(folders_.assets + "/tunes");
    reading_tunes_ = executor_.run_in_slices(engine::Lane::files, reader).then([this](const Tunes& tunes) {
        tunes_ = tunes;
        tell_of_broken_assets(tunes_.complaints());
    });
}

void Game::tell_of_broken_assets(const std::vector<std::string>& complaints) {
    for (const std::string& complaint : complaints) {
        host_.report_error(complaint);
    }
    if (!complaints.empty()) {
        notify(words().say("notice.broken_asset", cause_text(complaints.front(), words())));
    }
}

void Game::set_display(Vec2 pixels, engine::Glyphs& glyphs) {
    display_.pixels = pixels;
    display_.glyphs = &glyphs;
}

void Game::set_surface(const Surface& surface) {
    const bool had_touch = preferences_.looks().surface.has_touch;
    Surface known = surface;
    known.has_touch = surface.has_touch || had_touch;
    preferences_.set_surface(known);
    // Hints speak of a finger from the first, on a screen that is made for one.
    if (surface.has_touch && !had_touch) {
        display_.device = Device::touch;
    }
}

void Game::handle(const InputEvent& event) {
    ui_.keep_drawing();
    held_input_.push_back(event);
    deliver_input();
}

void Game::use_control(std::string_view id, engine::ControlUse how) {
    if (!loading_.holds_input()) {
        ui_.use_control(id, how);
    }
}

void Game::go_unless_unsaved(const Route& route) {
    if (has_unsaved_work()) {
        notify(words()["editor.save_first"]);
    } else {
        go(route);
    }
}

void Game::deliver_input() {
    using Type = InputEvent::Type;
    while (!held_input_.empty() && !loading_.holds_input()) {
        const InputEvent event = std::move(held_input_.front());
        held_input_.pop_front();
        if (shows_device_in_use(event)) {
            display_.device = event.device;
        }
        if (event.type == Type::drop) {
            go_unless_unsaved(route::File{event.name});
        } else if (event.type == Type::quit) {
            ui_.screens().uncover_unsaved_work();
        }
        if (!access_.take(event)) {
            ui_.screens().handle(event);
        }
        // Controls grow for a finger only once it has lifted, so that none moves from under it.
        if (event.type == Type::release && event.device == Device::touch) {
            Surface touched = preferences_.looks().surface;
            touched.has_touch = true;
            set_surface(touched);
        }
        // A screen that a mere move changes says so itself.
        if (event.type != Type::move) {
            ui_.note_change();
        }
    }
}

void Game::update(double now, bool visible) {
    display_.now = now;
    display_.may_have_screen_reader = host_.browser() != nullptr;
    display_.is_speaking = access_.narrator().is_speaking();
    sounds_.charge_tone().set_delay(preferences_.settings().sound_delay);
    const bool has_called_back = executor_.deliver_callbacks();
    if (has_called_back) {
        ui_.note_change();
    }
    routes_.update();
    loading_.update();
    // Held input is older than the screen that a callback has opened, and the stack must see that.
    ui_.screens().apply_changes(now);
    deliver_input();
    ui_.screens().update(now);
    screen_log_.update();
    if (ui_.screens().depth() == 0 && !loading_.is_waiting()) {
        go(route::Title{});
    }

    if (link_ && !loading_.is_waiting()) {
        go_unless_unsaved(route::Pasted{*link_});
        link_.reset();
    }

    if (display_.has_drawn) {
        maintenance_.update();
    }
    tell_store_trouble();
    if (!is_in_play()) {
        notices_.drop_passing();
    }
    const bool has_new_notice = notices_.update(now);
    if (has_new_notice) {
        ui_.say(notices_.shown());
        redraw();
    }
    access_.update();

    sounds_.set_key(tunes_.numbered(ui_.ambience().tune()).key);
    const bool lively = visible && display_.has_drawn && ui_.screens().animated();
    if (lively && preferences_.settings().music > 0) {
        music_.play(ui_.ambience());
    } else {
        music_.stop();
    }
}

void Game::tell_store_trouble() {
    if (const auto notice = store_.take_notice()) {
        const std::string_view trouble = trouble_names.at(static_cast<std::size_t>(notice->trouble));
        const Phrase key = Phrase::format("notice.{}", trouble);
        const Phrase text = words().say(key, notice->detail);
        host_.report_error(text);
        // The other details are the paths of files that the player may want to find.
        notify(trouble == "cannot_save" ? words().say(key, cause_text(notice->detail, words())) : text);
    }
}

void Game::draw(DrawList& list) const {
    ui_.screens().draw(list);
    access_.draw(list);
    notices_.draw(page_of(list, preferences_.looks()), display_.now);
}

bool Game::needs_drawing() const {
    const bool settling = display_.now - ui_.redraw_asked_at() < settling_ms;
    const bool changing = !display_.has_drawn || ui_.screens().animated() || settling;
    return ui_.screens().depth() > 0 && changing;
}

} // namespace hopstone
