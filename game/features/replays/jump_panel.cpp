#include "game/features/replays/jump_panel.hpp"

#include "game/sim/runs/recorded_jump.hpp"
#include "game/ui/play/hold_panel.hpp"
#include "game/view/art/hold_gauge.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class JumpPanel final : public Panel {
public:
    JumpPanel(Ui& ui, engine::Executor& executor, const JumpReplayMatch& match, std::shared_ptr<const Replay> replay)
        : ui_(ui), executor_(executor), match_(match), replay_(std::move(replay)), presses_(match.marks()) {}

    void update() override {
        const std::size_t number = jump_on_show();
        if (judging_.is_waiting() || number == judged_number_) {
            return;
        }
        const auto solve = [replay = replay_, number] {
            const std::optional<RecordedJump> found = recorded_jump(replay, number);
            return found && found->jump ? judge(found->before_press, *found->jump) : Judgement{};
        };
        judging_ = executor_.run(engine::Lane::solving, solve).then([this, number](const Judgement& judged) {
            judged_ = judged;
            judged_number_ = number;
            ui_.redraw();
        });
    }

    [[nodiscard]] Widget describe() const override {
        constexpr double height = hold_gauge_height + type_size::small * engine::line_spacing + 2;
        constexpr double least_width = 220;
        const Words& words = ui_.words();
        const Phrase title = words.say("viewer.jump", judged_number_.value_or(0) + 1);
        Widget hold = judged_.window ? describe_hold(judged_, title, words) : ui::column(ui::note(title));
        const auto try_it = [this] { ui_.go(route::TryJump{replay_, jump_on_show()}); };
        return ui::row(std::move(hold).at_least({least_width, height}).grown(),
                       ui::button("retry", words["viewer.retry"], try_it).placed(Place::centre))
            .packed(Place::centre)
            .spaced(space::inset)
            .padded({space::gap, space::tight});
    }

private:
    /// The last to have been pressed, or else the first.
    [[nodiscard]] std::size_t jump_on_show() const {
        const auto pressed = std::ranges::upper_bound(presses_, match_.tick()) - presses_.begin();
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(pressed - 1, 0));
    }

    Ui& ui_;
    engine::Executor& executor_;
    const JumpReplayMatch& match_;
    std::shared_ptr<const Replay> replay_;
    std::vector<Tick> presses_;
    Judgement judged_;
    std::optional<std::size_t> judged_number_;
    engine::Callback judging_;
};

} // namespace

std::unique_ptr<Panel> jump_panel(Ui& ui, engine::Executor& executor, const JumpReplayMatch& match,
                                  std::shared_ptr<const Replay> replay) {
    return std::make_unique<JumpPanel>(ui, executor, match, std::move(replay));
}

} // namespace hopstone
