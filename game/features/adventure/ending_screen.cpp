#include "game/features/adventure/adventure.hpp"
#include "game/features/adventure/ending_scene.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// How long the landing stays in view, and how long each fade takes.
constexpr Seconds summit_pause = 2.2;
constexpr Seconds ending_fade = 0.6;

class EndingScreen final : public MenuScreen {
public:
    EndingScreen(Ui& ui, int grade, std::vector<BallId> balls, Seconds delay)
        : MenuScreen(ui, "ending"), grade_(grade), scene_(ui.looks(), std::move(balls)), celebration_(ui),
          time_(-delay), ambience_before_(ui.ambience()) {}

    [[nodiscard]] bool is_scene() const override { return time_ >= 0; }

    [[nodiscard]] bool animated() const override { return true; }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        ui_.set_ambience(on_top ? Ambience{.land = LandId::orrery, .is_ending = true} : ambience_before_);
    }

private:
    /// What is being said: nothing yet, the summit, a land, or home.
    [[nodiscard]] std::string_view caption() const {
        if (time_ < EndingScene::lift_off) {
            return time_ < 0 ? "" : "summit";
        }
        return time_ < EndingScene::touch_down ? name_of(EndingScene::land_at(time_)) : "home";
    }

    void advance(double now) override {
        const std::string_view before = caption();
        // A window that was hidden goes on where it was.
        time_ += std::min((now - std::exchange(advanced_at_, now).value_or(now)) / 1000, 0.1);
        celebration_.update(now);
        if (caption() != before) {
            ui_.redraw();
        }
        if (caption() != before && (caption() == "summit" || caption() == "home")) {
            celebration_.start();
        }
        if (is_on_top()) {
            // The tune's parts come in one by one, as a streak brings them in elsewhere.
            ui_.set_ambience({.land = LandId::orrery, .streak = static_cast<int>(time_ / 5), .is_ending = true});
        }
    }

    void draw_beneath(DrawList& list) const override {
        if (is_scene()) {
            scene_.draw(list, time_);
            celebration_.draw(list);
        }
        if (const double dark = 1 - std::abs(time_) / ending_fade; dark > 0) {
            Pen(list).box({{0, 0}, list.size()}, palette::plum.faded(dark));
        }
    }

    [[nodiscard]] Widget describe_caption() const {
        if (caption().empty()) {
            return {};
        }
        const bool is_land = caption() != "summit" && caption() != "home";
        const std::string_view title =
            is_land ? words().in("land", caption()) : words()[Phrase::format("ending.{}_title", caption())];
        const Phrase line = words().say(Phrase::format("ending.{}", caption()), grade_);
        const double size = is_page_full(page_size()) ? type_size::large : type_size::title;
        // On a card, since confetti and balloons pass behind it.
        return ui::column(ui::heading(title, size).centred(), ui::text(line).centred())
            .spaced(0)
            .padded({space::section, space::gap})
            .with_skin(Skin::card)
            .placed(Place::centre);
    }

    Widget describe() override {
        const auto close = [this] {
            ui_.set_ambience(ambience_before_);
            ui_.screens().pop();
        };
        Widget leave = caption() == "home" ? primary("ending.done", close).placed(Place::centre).at_least({160, 0})
                                           : button("ending.skip", close, Skin::floating).placed(Place::end);
        return ui::column(describe_caption(), ui::spacer(), std::move(leave)).padded({space::margin, space::margin});
    }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            ui_.set_ambience(ambience_before_);
        }
        MenuScreen::handle_rest(event);
    }

    int grade_;
    EndingScene scene_;
    Celebration celebration_;
    /// The scene's own, which is negative before it begins.
    Seconds time_;
    std::optional<double> advanced_at_;
    Ambience ambience_before_;
};

} // namespace

void Adventure::open_ending(int grade, bool is_just_reached) {
    std::vector<BallId> balls = player_.earned_balls();
    // The store may not have counted this summit yet.
    const BallId prize = summit_balls.at(static_cast<std::size_t>(grade - 1));
    std::erase_if(balls, [&](BallId ball) { return ball == ui_.settings().ball || ball == prize; });
    if (prize != ui_.settings().ball) {
        balls.push_back(prize);
    }
    balls.insert(balls.begin(), ui_.settings().ball);
    auto screen =
        std::make_unique<EndingScreen>(ui_, grade, std::move(balls), is_just_reached ? summit_pause : ending_fade);
    // A press that was meant for one more jump must not skip it.
    ui_.screens().push_unasked(std::move(screen), is_just_reached ? 2000 : 0);
}

} // namespace hopstone
