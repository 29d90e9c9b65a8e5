#include "game/screens/playing/play_screen.hpp"

namespace hopstone {
namespace {

constexpr Seconds longest_animated_gap = 0.1;

} // namespace

PlayScreen::PlayScreen(const Kit& kit, std::unique_ptr<Match> match, MatchView show,
                       std::unique_ptr<MatchController> seat)
    : kit_(kit), match_(std::move(match)), show_(std::move(show)), seat_(std::move(seat)) {}

void PlayScreen::catch_up(double wall) {
    while (match_->advance(wall)) {
        show_.scene->note(match_->last_update());
        seat_->note(match_->last_update());
    }
}

void PlayScreen::handle(const InputEvent& event) {
    // Input belongs to its own step, however late the frame that brings it.
    catch_up(static_cast<double>(event.time));
    seat_->handle(event);
}

bool PlayScreen::take_if_held(const InputEvent& press) {
    catch_up(static_cast<double>(press.time));
    return seat_->take_if_held(press);
}

void PlayScreen::update(double now) {
    catch_up(now);
    seat_->update(now);

    const Seconds gap = (now - std::exchange(updated_at_, now).value_or(now)) / 1000;
    const Seconds elapsed = std::min(gap, longest_animated_gap) * seat_->pace();
    show_.scene->advance(elapsed, kit_.display.pixels);
    show_.hud->advance(elapsed);
    if (on_top_) {
        kit_.display.in_play = match_->running();
        kit_.display.ambience = show_.scene->ambience();
        kit_.sounds.follow_charge(match_->running() ? match_->rising_charge() : std::nullopt, match_->speed());
    }
}

void PlayScreen::draw(DrawList& list) const {
    if (seat_->hides_jump()) {
        show_.scene->draw_without_jump(list);
    } else {
        show_.scene->draw(list);
    }
    seat_->draw(list);
}

void PlayScreen::set_on_top(bool on_top) {
    on_top_ = on_top;
    kit_.display.ambience = show_.scene->ambience();
    kit_.sounds.follow_charge(std::nullopt, 1);
    seat_->set_on_top(on_top);
}

} // namespace hopstone
