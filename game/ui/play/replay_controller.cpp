#include "game/ui/icons.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/ui/play/play_screen.hpp"

namespace hopstone {
namespace {

/// The buttons and keys that work a replay.
class ReplayController final : public MatchController, public MenuScreen {
public:
    ReplayController(Ui& ui, Host& host, ReplayMatch& match, const MatchView& view, std::unique_ptr<Panel> panel)
        : MenuScreen(ui, "replay"), host_(host), match_(match), scene_(*view.scene), hud_(*view.hud),
          marks_(match.marks()), panel_(std::move(panel)) {
        focus_only_for_gamepad();
    }

    /// The replay is drawn for a little while after it stops, so that the camera and the dust can settle.
    [[nodiscard]] bool animated() const override { return playing_ || ui_.display().now - moved_at_ < 1500; }

    [[nodiscard]] double pace() const override {
        if (playing_) {
            return speeds.at(speed_);
        }
        // The camera would go on to the landing without the ball.
        return scene_.ball_in_flight() ? 0 : 1;
    }

    [[nodiscard]] double foot() const override {
        const Widget* bar = menu_.find("bar");
        return bar != nullptr ? ui_.display().pixels.y - bar->geometry.box.min.y : 0;
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        playing_ = playing_ && on_top;
    }

    void handle(const InputEvent& event) override {
        // Until a button has the focus, the arrows work the replay itself.
        const Vec2 way = menu_.focused() != nullptr ? Vec2{0, 0} : engine::menu_direction(event);
        if (way.x != 0) {
            skip(way.x > 0);
        } else if (way.y != 0) {
            speed_ = way.y < 0 ? std::min(speed_ + 1, speeds.size() - 1) : std::max<std::size_t>(speed_, 1) - 1;
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};
    static constexpr double bar_width = 640;

    void advance(double now) override {
        if (panel_) {
            panel_->update();
        }
        moved_at_ = playing_ ? now : moved_at_;
        if (playing_ && match_.over()) {
            playing_ = false;
            ui_.redraw();
            host_.log("watched", {{"score", match_.score()}});
        }
        const bool running_as_chosen = match_.running() && match_.speed() == speeds.at(speed_);
        if (!playing_ || !ui_.display().has_drawn) {
            match_.stop();
        } else if (!running_as_chosen) {
            match_.start(static_cast<Millis>(now), speeds.at(speed_));
        }
    }

    void draw_beneath(DrawList& list) const override {
        const Page page = page_of(list, ui_.looks());
        hud_.draw(page);
        reserve(Pen(list), {{0, list.size().y - foot()}, list.size()});
        scene_.draw_captions(page);
    }

    Widget describe() override {
        const auto key = [this](std::string_view label, Icon sign, ui::Action activate, Skin skin = Skin::link) {
            return ui::icon_button(id_of_key(label), words()[label], icon(sign), std::move(activate), skin);
        };
        const auto length = static_cast<double>(std::max<Tick>(match_.replay().end_step, 1));
        Widget time = ui::slider(
            "time", words()["viewer.time"], [this, length] { return static_cast<double>(match_.tick()) / length; },
            [this, length](double part) { go_to(static_cast<Tick>(part * length)); });
        const std::string_view start = match_.over() ? "viewer.again" : "viewer.play";
        const Phrase speed = words().decimal(Phrase::format("{}", speeds.at(speed_)));
        Widget keys = ui::row(key("menu.back", Icon::back, [this] { leave(); }),
                              key("viewer.previous", Icon::previous, [this] { skip(false); }),
                              key(
                                  playing_ ? "viewer.pause" : start, playing_ ? Icon::pause : Icon::play,
                                  [this] { toggle(); }, Skin::primary)
                                  .with_id("play")
                                  .focused_first(),
                              key("viewer.next", Icon::next, [this] { skip(true); }),
                              ui::button(
                                  "speed", Phrase::format("×{}", speed.view()),
                                  [this] { speed_ = (speed_ + 1) % speeds.size(); }, Skin::link)
                                  .labelled(words().say("viewer.speed", speed))
                                  .with_width(64));
        Widget controls = ui::row(std::move(keys).spaced(0).packed(Place::centre),
                                  std::move(time).at_least({4 * engine::target_size, engine::target_size}).grown())
                              .spaced(0)
                              .packed(Place::centre);
        Widget bar = ui::column(panel_ ? panel_->describe() : Widget{}, std::move(controls))
                         .spaced(0)
                         .padded({space::gap, space::tight})
                         .with_skin(Skin::card)
                         .with_id("bar")
                         .at_most_wide(bar_width);
        return ui::column(std::move(bar)).padded({space::gap, space::gap}).packed(Place::end);
    }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            leave();
        } else if (engine::confirms(event) || event.presses(engine::pointer_button)) {
            toggle();
        } else if (event.type == InputEvent::Type::interrupt) {
            playing_ = false;
        }
    }

    void leave() const {
        if (ui_.screens().depth() > 1) {
            ui_.screens().pop();
        } else {
            ui_.go(route::Title{});
        }
    }

    void toggle() {
        if (match_.over()) {
            go_to(0);
        }
        playing_ = !playing_;
    }

    void skip(bool forwards) {
        if (forwards) {
            const auto next = std::upper_bound(marks_.begin(), marks_.end(), match_.tick());
            go_to(next != marks_.end() ? *next : match_.replay().end_step);
        } else {
            // Just after a mark, going back means the one before.
            const Tick from = match_.tick() - (playing_ ? engine::steps_per_second / 2 : 0);
            const auto next = std::lower_bound(marks_.begin(), marks_.end(), from);
            go_to(next != marks_.begin() ? *std::prev(next) : 0);
        }
    }

    void go_to(Tick step) {
        match_.seek(step);
        moved_at_ = ui_.display().now;
    }

    Host& host_;
    ReplayMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    std::vector<Tick> marks_;
    /// Null if there is none.
    std::unique_ptr<Panel> panel_;
    double moved_at_ = 0;
    std::size_t speed_ = 2;
    bool playing_ = true;
};

} // namespace

void open_replay_viewer(Ui& ui, Host& host, std::unique_ptr<ReplayMatch> match, MatchView view,
                        std::unique_ptr<Panel> panel) {
    auto controller = std::make_unique<ReplayController>(ui, host, *match, view, std::move(panel));
    ui.screens().push(std::make_unique<PlayScreen>(ui, std::move(match), std::move(view), std::move(controller)));
}

} // namespace hopstone
