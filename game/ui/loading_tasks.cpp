#include "game/ui/loading_tasks.hpp"

#include "game/ui/faults.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

constexpr double longest_unseen_wait_ms = 300;

class LoadingScreen final : public MenuScreen {
public:
    LoadingScreen(Ui& ui, engine::Progress progress, std::function<void()> cancel)
        : MenuScreen(ui, "loading"), progress_(std::move(progress)), cancel_(std::move(cancel)) {}

    [[nodiscard]] bool animated() const override { return true; }
    [[nodiscard]] bool is_dialog() const override { return true; }

private:
    void advance(double /*now*/) override { ui_.redraw(); }

    Widget describe() override {
        const std::optional<double> done = progress_();
        const Phrase title =
            done ? words().say("menu.loading_percent", static_cast<int>(100 * *done)) : words().say("menu.loading");
        return dialog_frame(
            ui::column(ui::heading(title, type_size::large).centred(), ui::progress_bar(done.value_or(0)))
                .spaced(space::margin)
                .padded({0, space::gap}),
            button("menu.back", cancel_));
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
    open_fault(ui_, host_, error);
}

} // namespace hopstone
