#include "game/features/practice/drill_result.hpp"

#include "game/features/practice/practice.hpp"
#include "game/ui/play/result_screen.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class DrillResultScreen final : public ResultCard {
public:
    DrillResultScreen(Ui& ui, const route::Drill& drill, std::vector<bool> first_tries, int tries)
        : ResultCard(ui, "drill_result"), drill_(drill), first_tries_(std::move(first_tries)), tries_(tries) {}

private:
    void go_on() const override { ui_.go(drill_); }

    /// A full dot for each jump that landed at the first try, and a ring for each that did not.
    [[nodiscard]] Widget describe_dots() const {
        return ui::picture({0, space::section}, [dots = first_tries_](const Pen& pen, Vec2 size, const Theme& theme) {
            constexpr double radius = 7;
            const auto count = static_cast<double>(dots.size());
            const double spacing = std::min(size.x / count, 3.5 * radius);
            for (std::size_t i = 0; i < dots.size(); ++i) {
                const Vec2 at = size / 2.0 + Vec2{(static_cast<double>(i) + 0.5 - count / 2) * spacing, 0};
                dots[i] ? pen.disc(at, radius, theme.good) : pen.ring(at, {radius - 1, radius - 1}, theme.quiet, 2);
            }
        });
    }

    Widget describe() override {
        const Phrase score = Phrase::format("{}/{}", std::ranges::count(first_tries_, true), first_tries_.size());
        Widget body =
            ui::column(ui::heading(drill_name(drill_, words()), type_size::large).centred(),
                       ui::strong(score, is_page_full(page_size()) ? type_size::figure : type_size::score).centred(),
                       ui::note(words().say("practice.first_tries", tries_)).centred());
        Widget buttons = ui::column(
            ui::equal_row(primary("menu.again", [this] { go_on(); }), button("menu.drills", going_to<route::Drills>())),
            ui::row(link("menu.coach", going_to<route::Coach>()).grown(),
                    link("menu.title", going_to<route::Title>()).grown()));
        return aside_frame(ui::column(std::move(body).spaced(0), describe_dots()),
                           std::move(buttons).spaced(space::tight), page_size());
    }

    route::Drill drill_;
    std::vector<bool> first_tries_;
    int tries_;
};

} // namespace

std::unique_ptr<engine::Screen> drill_result_screen(Ui& ui, const route::Drill& drill, std::vector<bool> first_tries,
                                                    int tries) {
    return std::make_unique<DrillResultScreen>(ui, drill, std::move(first_tries), tries);
}

} // namespace hopstone
