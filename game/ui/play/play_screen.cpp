#include "game/ui/play/play_screen.hpp"

namespace hopstone {
namespace {

constexpr Seconds longest_animated_gap = 0.1;

} // namespace

PlayScreen::PlayScreen(Ui& ui, std::unique_ptr<Match> match, MatchView view,
                       std::unique_ptr<MatchController> controller)
    : ui_(ui), match_(std::move(match)), view_(std::move(view)), controller_(std::move(controller)) {}

void PlayScreen::catch_up(double wall) {
    while (match_->advance(wall)) {
        view_.scene->note(match_->last_update());
        controller_->note(match_->last_update());
    }
}

void PlayScreen::handle(const InputEvent& event) {
    // Input belongs to its own step, however late the frame that brings it.
    catch_up(static_cast<double>(event.time));
    controller_->handle(event);
}

bool PlayScreen::take_if_held(const InputEvent& press) {
    catch_up(static_cast<double>(press.time));
    return controller_->take_if_held(press);
}

void PlayScreen::update(double now) {
    catch_up(now);
    controller_->update(now);

    const Seconds gap = (now - std::exchange(updated_at_, now).value_or(now)) / 1000;
    const Seconds elapsed = std::min(gap, longest_animated_gap) * controller_->pace();
    view_.scene->advance(elapsed, ui_.display().pixels, controller_->foot());
    view_.hud->advance(elapsed);
    if (on_top_) {
        ui_.set_ambience(view_.scene->ambience());
        ui_.sounds().charge_tone().follow(match_->running() ? match_->timed_charge() : std::nullopt, match_->speed(),
                                          match_->is_charge_falling());
    }
}

void PlayScreen::draw(DrawList& list) const {
    if (controller_->hides_jump()) {
        view_.scene->draw_without_jump(list);
    } else {
        view_.scene->draw(list);
    }
    controller_->draw(list);
}

void PlayScreen::set_on_top(bool on_top) {
    on_top_ = on_top;
    ui_.set_ambience(view_.scene->ambience());
    ui_.sounds().charge_tone().follow(std::nullopt, 1);
    controller_->set_on_top(on_top);
}

} // namespace hopstone
