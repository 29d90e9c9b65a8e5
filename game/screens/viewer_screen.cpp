#include "game/screens/reel.hpp"
#include "game/screens/run_text.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

class ViewerScreen final : public MenuScreen {
public:
    ViewerScreen(Game& game, std::shared_ptr<const Replay> replay)
        : MenuScreen(game), replay_(std::move(replay)), reel_(reel_of(game, replay_)), marks_(reel_->marks()) {
        menu_.focus(game.device() == Device::gamepad ? std::optional<std::size_t>(0) : std::nullopt);
    }

    [[nodiscard]] bool is_scene() const override { return true; }
    /// For a little while after it stops, so that the camera and the dust can settle.
    [[nodiscard]] bool animated() const override { return playing_ || still_for_ < 1.5; }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        playing_ = playing_ && on_top;
        game_.sounds.follow_charge(std::nullopt, 1);
    }

    void handle(const InputEvent& event) override {
        // Until a button has the focus, the arrows work the replay itself.
        const Vec2 way = menu_.focused() ? Vec2{0, 0} : engine::menu_direction(event);
        if (way.x != 0) {
            skip(way.x > 0);
        } else if (way.y != 0) {
            speed_ = way.y < 0 ? std::min(speed_ + 1, speeds.size() - 1) : std::max<std::size_t>(speed_, 1) - 1;
        } else {
            MenuScreen::handle(event);
        }
    }

    void update(double now) override {
        const Seconds elapsed = std::min((now - std::exchange(updated_at_, now).value_or(now)) / 1000, 0.1);
        const double speed = playing_ && game_.has_drawn() ? speeds.at(speed_) : 0;
        still_for_ = playing_ ? 0 : still_for_ + elapsed;
        for (owed_ += elapsed * speed * engine::steps_per_second; owed_ >= 1 && !ended(); --owed_) {
            reel_->step();
        }
        if (playing_ && ended()) {
            playing_ = false;
            game_.host.log("watched", {{"score", reel_->score()}});
        }
        reel_->animate(elapsed * (playing_ ? speed : 1), speed);
    }

    void draw(DrawList& list) override {
        reel_->draw(list, ended() ? 1 : owed_);
        game_.set_tune(reel_->land().tune);
        const Page page = page_of(list, game_.looks);
        draw_tally(page, reel_->land(), score_text(replay_->mode, reel_->score(), words()),
                   replay_->name.empty() ? words()["viewer.title"] : replay_->name,
                   words().say("viewer.about", words().in("mode", name_of(replay_->mode)),
                               score_text(replay_->mode, replay_->score, words()), replay_->seed));

        const double scale = std::min(1.0, (page.size.x - 20) / 620);
        Widgets ui = begin(page.pen.at({page.size.x / 2, page.size.y - 16}).scaled(scale).at({-310, -84}));
        ui.pen().box({{0, 0}, {620, 84}}, ui.theme().card.faded(0.94), 22);
        const double done =
            static_cast<double>(reel_->tick()) / static_cast<double>(std::max<Tick>(replay_->end_step, 1));
        ui.pen().line({24, 16}, {596, 16}, ui.theme().quiet.faded(0.3), 4);
        ui.pen().line({24, 16}, {engine::mix(24.0, 596.0, done), 16}, ui.theme().highlight, 6);

        const auto cell = [](std::size_t index) { return cell_of({{14, 30}, {606, 74}}, index, 5, 6); };
        const std::string_view state = playing_ ? "viewer.pause" : ended() ? "viewer.again" : "viewer.play";
        ui.button(
            cell(0), words()[state], [this] { toggle(); }, Tone::primary);
        ui.link(cell(1), words()["viewer.previous"], [this] { skip(false); });
        ui.link(cell(2), words()["viewer.next"], [this] { skip(true); });
        ui.link(cell(3), words().say("viewer.speed", Phrase::format("{}", speeds.at(speed_))),
                [this] { speed_ = (speed_ + 1) % speeds.size(); });
        ui.link(cell(4), words()["menu.back"], [this] { leave(); });
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};

    [[nodiscard]] bool ended() const { return reel_->tick() >= replay_->end_step; }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            leave();
        } else if (engine::confirms(event) || (event.presses(engine::pointer_button))) {
            toggle();
        } else if (event.type == InputEvent::Type::interrupt) {
            playing_ = false;
        }
    }

    void leave() { game_.screens.depth() > 1 ? game_.screens.pop() : open_title(game_); }

    void toggle() {
        if (ended()) {
            go_to(0);
        }
        playing_ = !playing_;
    }

    void skip(bool forwards) {
        // Just after a mark, going back means the one before.
        const Tick from = forwards ? reel_->tick() + 1 : reel_->tick() - (playing_ ? engine::steps_per_second / 2 : 0);
        const auto next = std::lower_bound(marks_.begin(), marks_.end(), from);
        if (forwards) {
            go_to(next != marks_.end() ? *next : replay_->end_step);
        } else {
            go_to(next != marks_.begin() ? *std::prev(next) : 0);
        }
    }

    void go_to(Tick step) {
        reel_->seek(std::min(step, replay_->end_step));
        owed_ = 0;
        still_for_ = 0;
    }

    std::shared_ptr<const Replay> replay_;
    std::unique_ptr<Reel> reel_;
    std::vector<Tick> marks_;
    std::optional<double> updated_at_;
    /// The part of a step that has passed and not been run.
    double owed_ = 0;
    Seconds still_for_ = 0;
    std::size_t speed_ = 2;
    bool playing_ = true;
};

} // namespace

void open_viewer(Game& game, std::shared_ptr<const Replay> replay) {
    game.screens.push(std::make_unique<ViewerScreen>(game, std::move(replay)));
}

} // namespace hopstone
