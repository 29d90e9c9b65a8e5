#include "game/features/scores/run_row.hpp"

#include "engine/core/text.hpp"
#include "engine/draw/lettering.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

void draw_run_row(const engine::Widgets& widgets, const Bounds& row, std::size_t rank, const RunEntry& run, Day today,
                  const Words& words) {
    const Pen pen = widgets.pen().at({row.min.x, row.centre().y});
    const double width = row.size().x;
    const Colour ink = widgets.theme().text;
    engine::write(pen, Phrase::format("{}", rank), {34, 0}, {19, ink, Weight::bold, Align::right});
    const Phrase when = day_text(run.day, today, words);
    const bool named = !run.name.empty();
    engine::write(pen, named ? engine::printable(run.name) : when.view(), {52, 0},
                  {.size = 19, .colour = ink, .max_width = width - 262});
    // The date and the mark share a column, one over the other if there are both.
    const bool has_both = named && run.is_seed_chosen;
    const engine::Lettering note{has_both ? 14.0 : 16.0, widgets.theme().quiet, Weight::regular, Align::right, 108};
    engine::write(pen, named ? when : Phrase{}, {width - 98, has_both ? -9 : 0}, note);
    engine::write(pen, run.is_seed_chosen ? words["board.known_course"] : "", {width - 98, has_both ? 9 : 0}, note);
    engine::write(pen, score_text(run.table.unit, run.score.points, words), {width - 12, 0},
                  {19, ink, Weight::bold, Align::right, 78});
}

} // namespace hopstone
