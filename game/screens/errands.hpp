#pragma once

#include "engine/work/executor.hpp"
#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/sim/sharing/challenge.hpp"

namespace hopstone {

/// Waits for the one piece of work that the next screen needs, while frames go on. A short wait
/// passes unseen; a long one gets a card that shows its progress and can call it off.
class Errands {
public:
    using Progress = std::function<std::optional<double>()>;

    Errands(const Kit& kit, Host& host) : kit_(kit), host_(host) {}

    /// Calls then(answer) in the update that finds it, in place of any earlier errand. If either
    /// throws a std::runtime_error, a card says why.
    template <typename Answer, typename Then>
    void await(std::shared_future<Answer> answer, Then then, const Progress& progress = {}) {
        cancel();
        errand_ = Errand{.is_done = [answer] { return engine::is_ready(answer); },
                         .finish = [answer, then = std::move(then)] { then(answer.get()); },
                         .progress = progress};
    }

    /// The same for something that no future tells of.
    void await_until(std::function<bool()> is_done, std::function<void()> then) {
        cancel();
        errand_ = Errand{.is_done = std::move(is_done), .finish = std::move(then), .progress = {}};
    }

    void cancel();
    void update();

    /// Shows a card that says why, in the player's language.
    void refuse(const BadChallenge& fault);

    [[nodiscard]] bool waiting() const { return errand_.has_value(); }
    /// Whether input should wait for the screen that is about to open.
    [[nodiscard]] bool holds_input() const { return errand_ && !errand_->has_card; }

private:
    struct Errand {
        std::function<bool()> is_done;
        std::function<void()> finish;
        Progress progress;
        std::optional<double> began{};
        bool has_card = false;
    };

    void tell_failure(std::string_view cause);

    Kit kit_;
    Host& host_;
    std::optional<Errand> errand_;
};

} // namespace hopstone
