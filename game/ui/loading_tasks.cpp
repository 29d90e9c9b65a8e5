#include "game/ui/loading_tasks.hpp"

#include "engine/core/text.hpp"
#include "game/match/run_loader.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr double longest_unseen_wait_ms = 300;

class LoadingScreen final : public MenuScreen {
public:
    LoadingScreen(Ui& ui, engine::Progress progress, std::function<void()> cancel)
        : MenuScreen(ui), progress_(std::move(progress)), cancel_(std::move(cancel)) {}

    [[nodiscard]] bool animated() const override { return true; }

private:
    void compose(Sheet& sheet) override {
        constexpr double width = 420;
        Widgets widgets = begin_card(sheet, {width, 210});
        const std::optional<double> done = progress_();
        const Phrase title =
            done ? words().say("menu.loading_percent", static_cast<int>(100 * *done)) : words().say("menu.loading");
        engine::write(widgets.pen(), title, {width / 2, 50},
                      {26, widgets.theme().highlight, Weight::bold, Align::centre, width - 50});

        const Vec2 left{44, 100};
        const Vec2 right{width - 44, 100};
        widgets.pen().line(left, right, widgets.theme().quiet.faded(0.3), 6);
        widgets.pen().line(left, engine::mix(left, right, done.value_or(0)), widgets.theme().highlight, 8);
        widgets.button(Bounds::around({width / 2, 158}, {100, 24}), words()["menu.back"], cancel_);
    }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            cancel_();
        }
    }

    engine::Progress progress_;
    std::function<void()> cancel_;
};

} // namespace

void LoadingTasks::cancel() {
    if (has_card_) {
        ui_.screens().pop();
    }
    has_card_ = false;
    began_at_.reset();
    progress_ = nullptr;
    callback_.cancel();
}

void LoadingTasks::finish(const std::function<void()>& then) {
    cancel();
    ui_.redraw();
    try {
        then();
    } catch (const std::runtime_error& error) {
        show_error(error);
    }
}

void LoadingTasks::update() {
    if (!holds_input()) {
        return;
    }
    began_at_ = began_at_.value_or(ui_.display().now);
    if (ui_.display().now - *began_at_ > longest_unseen_wait_ms) {
        has_card_ = true;
        ui_.screens().push(std::make_unique<LoadingScreen>(ui_, progress_, [this] { cancel(); }));
    }
}

void LoadingTasks::show_error(const std::exception& error) {
    const Words& words = ui_.words();
    if (const auto* fault = dynamic_cast<const BadChallenge*>(&error)) {
        host_.report_error(fault->what());
        open_choice(ui_, words["challenge.refused"], refusal_of(*fault, words), {});
        return;
    }
    const bool cannot_continue = dynamic_cast<const CannotContinue*>(&error) != nullptr;
    const std::string_view cause = cannot_continue ? words["notice.cannot_continue"] : error.what();
    host_.report_error(cause);
    open_choice(ui_, words["notice.bad_file"], engine::printable(Phrase(cause)), {});
}

} // namespace hopstone
