#include "game/features/ear/ear.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

class DelayScreen final : public MenuScreen {
public:
    DelayScreen(Ui& ui, Preferences& preferences) : MenuScreen(ui, "sound_delay"), preferences_(preferences) {}

    [[nodiscard]] bool takes_jumps() const override { return first_tick_at_.has_value(); }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        stop_ticking();
    }

    void handle(const InputEvent& event) override {
        if (first_tick_at_ && presses_control(event, Control::jump, ui_.settings())) {
            presses_.push_back(event.time - *first_tick_at_);
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    static constexpr int ticks = 12;
    static constexpr Millis beat = 750;

    void start() {
        constexpr Millis ms_to_get_ready = 1000;
        presses_.clear();
        outcome_ = {};
        first_tick_at_ = static_cast<Millis>(ui_.display().now) + ms_to_get_ready;
        ui_.sounds().charge_tone().play_ticks(ticks, beat / 1000.0, ms_to_get_ready / 1000.0);
    }

    void stop_ticking() {
        first_tick_at_.reset();
        ui_.sounds().charge_tone().end_example();
    }

    void advance(double now) override {
        if (!first_tick_at_ || now < static_cast<double>(*first_tick_at_ + ticks * beat)) {
            return;
        }
        stop_ticking();
        const std::optional<Millis> delay = sound_delay_of(presses_, beat);
        if (delay) {
            preferences_.change([&](Settings& settings) { settings.sound_delay = static_cast<int>(*delay); });
        }
        outcome_ = delay ? words().say("delay.measured", *delay) : Phrase(words()["delay.uneven"]);
        ui_.say(outcome_);
        ui_.screens().ignore_second_click();
        ui_.redraw();
    }

    Widget describe() override {
        const double done = static_cast<double>(presses_.size()) / ticks;
        return page({.header = header(words()["settings.sound_delay"]),
                     .body = ui::column(ui::text(words()["delay.how"]), ui::strong(outcome_).with_ink(Ink::highlight)),
                     .footer = first_tick_at_ ? ui::progress_bar(done).at_least({0, engine::target_size})
                                              : primary("delay.start", [this] { start(); })});
    }

    Preferences& preferences_;
    std::optional<Millis> first_tick_at_;
    std::vector<Millis> presses_;
    Phrase outcome_;
};

} // namespace

std::optional<Millis> sound_delay_of(std::span<const Millis> presses, Millis beat) {
    // The first presses follow the beat, and only the later ones keep time with it.
    constexpr Millis beats_to_settle = 3;
    constexpr std::size_t least_presses = 6;
    constexpr Millis widest_spread = 90;
    const Millis earliest = beat / 4;
    std::vector<Millis> offsets;
    for (const Millis press : presses) {
        if (press + earliest >= beats_to_settle * beat) {
            offsets.push_back((press + earliest) % beat - earliest);
        }
    }
    if (offsets.size() < least_presses) {
        return std::nullopt;
    }
    std::ranges::sort(offsets);
    const std::size_t quarter = offsets.size() / 4;
    if (offsets[offsets.size() - 1 - quarter] - offsets[quarter] > widest_spread) {
        return std::nullopt;
    }
    return std::clamp<Millis>(offsets[offsets.size() / 2], 0, Settings::longest_sound_delay);
}

void open_sound_delay(Ui& ui, Preferences& preferences) {
    ui.screens().push(std::make_unique<DelayScreen>(ui, preferences));
}

} // namespace hopstone
