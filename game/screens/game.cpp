#include "game/screens/game.hpp"

namespace hopstone {
namespace {

constexpr double settling_ms = 400;
constexpr std::array<std::string_view, 5> trouble_names{"", "restored", "started_afresh", "newer", "cannot_save"};

} // namespace

Game::Game(Host& host, Folders folders, engine::Executor::Manner manner, const std::string& language)
    : host_(host), folders_(std::move(folders)), executor_(manner), store_(executor_, folders_.data),
      preferences_({host_, folders_, executor_, mixer_, notices_}, language), errands_(kit(), host_),
      router_(kit(), {host_, folders_, executor_, store_, preferences_, notices_, errands_}) {
    tell_of_broken_assets(preferences_.looks().lands.complaints());
    tell_of_broken_assets(tunes_.complaints());
}

void Game::tell_of_broken_assets(const std::vector<std::string>& complaints) {
    for (const std::string& complaint : complaints) {
        host_.report_error(complaint);
    }
    if (!complaints.empty()) {
        notify(words().say("notice.broken_asset", complaints.front()));
    }
}

void Game::set_display(Vec2 pixels, engine::Glyphs& glyphs) {
    display_.pixels = pixels;
    display_.scratch.glyphs = &glyphs;
}

void Game::handle(const InputEvent& event) {
    refresh();
    held_input_.push_back(event);
    deliver_input();
}

bool Game::may_leave_screen() {
    if (has_unsaved_work()) {
        notify(words()["editor.save_first"]);
    }
    return !has_unsaved_work();
}

void Game::deliver_input() {
    using Type = InputEvent::Type;
    while (!held_input_.empty() && !errands_.holds_input()) {
        const InputEvent event = std::move(held_input_.front());
        held_input_.pop_front();
        const bool deliberate = event.type == Type::press || event.type == Type::repeat || event.type == Type::stick;
        if (deliberate) {
            display_.device = event.device;
        }
        if (event.type == Type::drop && may_leave_screen()) {
            router_.open_file(event.name);
        } else if (event.type == Type::quit) {
            screens_.uncover_unsaved_work();
        }
        screens_.handle(event);
    }
}

void Game::update(double now, bool visible) {
    display_.now = now;
    router_.update();
    errands_.update();
    // Held input is older than the screen that the errand has opened, and the stack must see that.
    screens_.apply_changes(now);
    deliver_input();
    // The screens set these again if they still hold.
    display_.in_play = false;
    display_.top_margin = 0;

    display_.caret.reset();
    screens_.update(now);
    if (screens_.depth() == 0 && !errands_.waiting()) {
        router_.open_title();
    }

    if (link_ && !errands_.waiting()) {
        if (may_leave_screen()) {
            router_.race_pasted(*link_);
        }
        link_.reset();
    }

    maintenance_.update();
    tell_store_trouble();
    const bool reworded = preferences_.update();
    if (notices_.update(now) || reworded) {
        refresh();
    }

    sounds_.set_key(tunes_.of(display_.ambience.land).key);
    const bool lively = visible && display_.has_drawn && screens_.animated();
    if (lively && preferences_.settings().music > 0) {
        music_.play(display_.ambience);
    } else {
        music_.stop();
    }
}

void Game::tell_store_trouble() {
    if (const auto notice = store_.take_notice()) {
        const std::string_view trouble = trouble_names.at(static_cast<std::size_t>(notice->trouble));
        const Phrase text = words().say(Phrase::format("notice.{}", trouble), notice->detail);
        host_.report_error(text);
        notify(text);
    }
}

void Game::draw(DrawList& list) const {
    screens_.draw(list);
    const Page page = page_of(list, preferences_.looks());
    notices_.draw({page.pen.at({0, display_.top_margin / page.pen.zoom()}), page.size}, display_.now);
}

bool Game::needs_drawing() const {
    const bool settling = display_.now - display_.refreshed_at < settling_ms;
    const bool changing = !display_.has_drawn || screens_.animated() || settling;
    return screens_.depth() > 0 && changing;
}

} // namespace hopstone
