#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/play_screen.hpp"
#include "game/screens/playing/playing.hpp"

namespace hopstone {
namespace {

/// A viewer in front of a replay, with the buttons that work it.
class ReplayController final : public MatchController, public MenuScreen {
public:
    ReplayController(const Kit& kit, Navigator& navigator, Host& host, ReplayMatch& match, const MatchView& show)
        : MenuScreen(kit), navigator_(navigator), host_(host), match_(match), scene_(*show.scene), hud_(*show.hud),
          marks_(match.marks()) {
        focus_only_for_gamepad();
    }

    /// For a little while after it stops, so that the camera and the dust can settle.
    [[nodiscard]] bool animated() const override { return playing_ || kit_.display.now - moved_at_ < 1500; }

    [[nodiscard]] double pace() const override {
        if (playing_) {
            return speeds.at(speed_);
        }
        // The camera would go on to the landing without the ball.
        return scene_.ball_in_flight() ? 0 : 1;
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        playing_ = playing_ && on_top;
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
        MenuScreen::update(now);
        moved_at_ = playing_ ? now : moved_at_;
        if (playing_ && match_.over()) {
            playing_ = false;
            host_.log("watched", {{"score", match_.score()}});
        }
        const bool running_as_chosen = match_.running() && match_.speed() == speeds.at(speed_);
        if (!playing_ || !kit_.display.has_drawn) {
            match_.stop();
        } else if (!running_as_chosen) {
            match_.start(static_cast<Millis>(now), speeds.at(speed_));
        }
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};

    void compose(Sheet& sheet) const override {
        const Page& page = sheet.page;
        hud_.draw(page);

        const double scale = std::min(1.0, (page.size.x - 20) / 620);
        Widgets ui = begin(sheet, page.pen.at({page.size.x / 2, page.size.y - 16}).scaled(scale).at({-310, -84}));
        ui.pen().box({{0, 0}, {620, 84}}, ui.theme().card.faded(0.94), 22);
        const double done =
            static_cast<double>(match_.tick()) / static_cast<double>(std::max<Tick>(match_.replay().end_step, 1));
        ui.pen().line({24, 16}, {596, 16}, ui.theme().quiet.faded(0.3), 4);
        ui.pen().line({24, 16}, {engine::mix(24.0, 596.0, done), 16}, ui.theme().highlight, 6);

        const auto cell = [](std::size_t index) { return cell_of({{14, 30}, {606, 74}}, index, 5, 6); };
        const std::string_view start = match_.over() ? "viewer.again" : "viewer.play";
        ui.button(cell(0), words()[playing_ ? "viewer.pause" : start], toggle_, Tone::primary);
        ui.link(cell(1), words()["viewer.previous"], skip_back_);
        ui.link(cell(2), words()["viewer.next"], skip_on_);
        ui.link(cell(3), words().say("viewer.speed", Phrase::format("{}", speeds.at(speed_))), next_speed_);
        ui.link(cell(4), words()["menu.back"], [this] { leave(); });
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
        if (kit_.stack.depth() > 1) {
            kit_.stack.pop();
        } else {
            navigator_.open_title();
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
        moved_at_ = kit_.display.now;
    }

    Navigator& navigator_;
    Host& host_;
    ReplayMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    std::vector<Tick> marks_;
    double moved_at_ = 0;
    std::size_t speed_ = 2;
    bool playing_ = true;

    std::function<void()> toggle_ = [this] { toggle(); };
    std::function<void()> skip_back_ = [this] { skip(false); };
    std::function<void()> skip_on_ = [this] { skip(true); };
    std::function<void()> next_speed_ = [this] { speed_ = (speed_ + 1) % speeds.size(); };
};

template <typename SomeReel>
std::unique_ptr<engine::Screen> reel_screen(const Kit& kit, Navigator& navigator, Host& host, const auto& replay) {
    auto match = std::make_unique<SomeReel>(replay);
    MatchView show = view_of(*match, {kit.looks, kit.sounds});
    auto seat = std::make_unique<ReplayController>(kit, navigator, host, *match, show);
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

} // namespace

std::unique_ptr<engine::Screen> viewer_screen(const Kit& kit, Navigator& navigator, Host& host,
                                              const std::shared_ptr<const Replay>& replay) {
    if (std::holds_alternative<DodgeLog>(replay->log)) {
        return reel_screen<DodgeReplayMatch>(kit, navigator, host, replay);
    }
    return reel_screen<JumpReplayMatch>(kit, navigator, host, replay);
}

std::unique_ptr<engine::Screen> viewer_screen(const Kit& kit, Navigator& navigator, Host& host,
                                              const std::shared_ptr<const ProvedFinish>& finish) {
    return reel_screen<CourseReplayMatch>(kit, navigator, host, finish);
}

} // namespace hopstone
