#pragma once

#include "engine/work/executor.hpp"
#include "engine/work/task.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Waits for the one task that the next screen needs, while frames go on. A short wait passes unseen. A long one gets
/// a card that shows its progress and can call it off.
class LoadingTasks {
public:
    LoadingTasks(Ui& ui, Host& host, engine::Executor& executor) : ui_(ui), host_(host), executor_(executor) {}

    /// Calls then(value), in place of any earlier wait. If the task or `then` throws, a card says why.
    template <typename T, typename Then> void wait_for(const engine::Task<T>& task, Then then) {
        cancel();
        progress_ = [task] { return task.progress(); };
        callback_ = task.then([this, then = std::move(then)](const T& value) { finish([&] { then(value); }); },
                              [this](const std::exception& error) { finish([&] { show_error(error); }); });
    }

    /// Makes a Job from `input`, runs it in slices, and waits for that.
    template <typename Job, typename Argument, typename Then> void run(const Argument& input, Then then) {
        wait_for(executor_.run_in_slices(engine::Lane::preparing, std::make_shared<Job>(input)), std::move(then));
    }

    void cancel();
    /// Call each frame.
    void update();
    /// Shows the error on a card, in the player's language where the game knows the cause.
    void show_error(const std::exception& error);

    [[nodiscard]] bool is_waiting() const { return callback_.is_waiting(); }
    /// Whether input should wait for the screen that is about to open.
    [[nodiscard]] bool holds_input() const { return is_waiting() && !has_card_; }

private:
    void finish(const std::function<void()>& then);

    Ui& ui_;
    Host& host_;
    engine::Executor& executor_;
    engine::Callback callback_;
    engine::Progress progress_;
    std::optional<double> began_at_;
    bool has_card_ = false;
};

} // namespace hopstone
