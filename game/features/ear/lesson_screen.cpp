#include "game/features/ear/ear.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

struct LessonStep {
    std::string_view key;
    Example example;
};

constexpr std::array lesson_steps{LessonStep{"lesson.echo", {.hold = 700}},
                                  LessonStep{"lesson.count", {.hold = 550, .counts_in = true}},
                                  LessonStep{"lesson.choice", {.hold = 1000, .knocks = 2}}};

/// Each step is spoken and then played, and a good echo leads to the next. With no answer it stops at its buttons.
class LessonScreen final : public MenuScreen {
public:
    explicit LessonScreen(Ui& ui) : MenuScreen(ui, "ear_lesson") { begin_step(0); }

    [[nodiscard]] bool takes_jumps() const override { return stage_ != Stage::stopped; }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (!on_top) {
            enter(Stage::stopped, 0);
        }
    }

    void handle(const InputEvent& event) override {
        const bool is_on_a_button =
            is_of_pointer(event) && !ui_.settings().one_switch && menu_.control_at(event.value) != nullptr;
        const bool presses = takes_jumps() && !is_on_a_button && presses_control(event, Control::jump, ui_.settings());
        const bool lets_go = event.type == InputEvent::Type::release && event.name == button_;
        if (stage_ == Stage::charging && (charge_style_of(ui_.settings()) == ChargeStyle::hold ? lets_go : presses)) {
            judge(event.time);
        } else if (presses && stage_ == Stage::listening) {
            button_ = event.name;
            pressed_at_ = event.time;
            enter(Stage::charging, longest_answer_ms);
        } else if (!presses) {
            MenuScreen::handle(event);
        }
    }

private:
    enum class Stage : std::uint8_t { speaking, listening, charging, stopped };

    static constexpr double longest_answer_ms = 7000;
    static constexpr double pause_ms = 1200;
    static constexpr Millis good_error = 90;

    [[nodiscard]] Example example() const {
        Example played = lesson_steps.at(step_).example;
        played.speed = ui_.settings().game_speed / 100.0;
        return played;
    }

    void enter(Stage stage, double ms) {
        stage_ = stage;
        until_ = ui_.display().now + ms;
        ui_.sounds().charge_tone().end_example();
        ui_.sounds().charge_tone().follow(stage == Stage::charging ? std::optional<Millis>(0) : std::nullopt,
                                          example().speed);
        ui_.redraw();
    }

    void begin_step(std::size_t step) {
        step_ = step;
        ui_.say(words()[lesson_steps.at(step).key]);
        enter(Stage::speaking, pause_ms);
    }

    void judge(Millis released_at) {
        const Example wanted = example();
        const auto in_game = [&](Millis time) { return static_cast<Millis>(static_cast<double>(time) * wanted.speed); };
        const Millis lateness = wanted.counts_in ? in_game(pressed_at_ - press_due_at_) : 0;
        const Millis error = in_game(released_at - pressed_at_) - wanted.hold;
        const bool is_good = std::abs(lateness) <= good_error && std::abs(error) <= good_error;
        if (is_good) {
            verdict_ = words()["lesson.good"];
            ui_.sounds().achievement();
        } else if (std::abs(lateness) > good_error) {
            verdict_ = words().say(lateness < 0 ? "miss.early" : "miss.late", std::abs(lateness));
        } else {
            verdict_ = words().say(error < 0 ? "miss.short" : "miss.long", std::abs(error));
        }
        ui_.say(verdict_);
        if (is_good && step_ + 1 < lesson_steps.size()) {
            begin_step(step_ + 1);
        } else {
            enter(is_good ? Stage::stopped : Stage::speaking, pause_ms);
        }
    }

    void advance(double now) override {
        if (stage_ == Stage::stopped || now < until_) {
            return;
        }
        if (stage_ != Stage::speaking) {
            enter(Stage::stopped, 0);
        } else if (!ui_.is_speaking()) {
            ChargeTone& tone = ui_.sounds().charge_tone();
            const double length_ms = 1000 * (example().ends() + tone.delay());
            press_due_at_ = static_cast<Millis>(now + length_ms);
            enter(Stage::listening, length_ms + longest_answer_ms);
            tone.play_example(example(), 0);
        }
    }

    Widget describe() override {
        const bool is_last = step_ + 1 == lesson_steps.size();
        Widget onward = is_last ? primary("menu.play", going_to<route::Play>())
                                : primary("viewer.next", [this] { begin_step(step_ + 1); });
        Widget buttons = ui::equal_row(button("lesson.again", [this] { begin_step(step_); }), std::move(onward));
        return page(
            {.header = header(
                 words()["settings.by_ear"],
                 ui::note(Phrase::format("{}/{}", step_ + 1, lesson_steps.size())).unbroken().placed(Place::centre)),
             .body = ui::column(ui::text(words()[lesson_steps.at(step_).key]),
                                ui::strong(verdict_, type_size::large).with_ink(Ink::highlight).centred()),
             .footer = std::move(buttons)});
    }

    std::size_t step_ = 0;
    Stage stage_ = Stage::stopped;
    double until_ = 0;
    std::string button_;
    Millis pressed_at_ = 0;
    Millis press_due_at_ = 0;
    Phrase verdict_;
};

} // namespace

void open_ear_lesson(Ui& ui) {
    ui.screens().push(std::make_unique<LessonScreen>(ui));
}

} // namespace hopstone
