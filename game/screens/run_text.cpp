#include "game/screens/run_text.hpp"

#include "engine/core/text.hpp"
#include "game/modes/replay_file.hpp"
#include "game/screens/choice_screen.hpp"

#include <filesystem>

namespace hopstone {

Phrase score_text(Mode mode, int score, const Words& words) {
    return is_dodge(mode) ? words.say("play.seconds", score / 10, score % 10) : Phrase::format("{}", score);
}

Phrase day_text(Day day, Day today, const Words& words) {
    if (day == today || day == today - 1) {
        return words[day == today ? "date.today" : "date.yesterday"];
    }
    const Date date = date_of(day);
    return words.say(date.year == date_of(today).year ? "date.this_year" : "date.other_year", date.day,
                     words[Phrase::format("month.m{}", date.month)], date.year);
}

void draw_run_row(const Widgets& ui, const Bounds& row, std::size_t rank, const RunEntry& run, bool marked,
                  const Words& words) {
    const Pen pen = ui.pen().at({row.min.x, row.centre().y});
    const double width = row.size().x;
    const Colour ink = marked ? ui.theme().highlight : ui.theme().text;
    if (marked) {
        pen.polygon({{0, -5}, {8, 0}, {0, 5}}, ink);
    }
    engine::write(pen, Phrase::format("{}", rank), {34, 0}, {19, ink, Weight::bold, Align::right});
    const Phrase when = day_text(run.day, local_day(current_time()), words);
    const bool named = !run.name.empty();
    engine::write(pen, named ? engine::printable(run.name) : when.view(), {52, 0},
                  {.size = 19, .colour = ink, .max_width = width - 262});
    engine::write(pen, named ? when : Phrase{}, {width - 98, 0},
                  {16, marked ? ink : ui.theme().quiet, Weight::regular, Align::right, 102});
    engine::write(pen, score_text(run.mode, run.score.points, words), {width - 12, 0},
                  {19, ink, Weight::bold, Align::right, 78});
}

void export_replay(Game& game, const Replay& replay) {
    try_file(game, [&] {
        const std::string folder = game.folders.data + "/replays";
        std::filesystem::create_directories(folder);
        const std::string path = fmt::format("{}/{}-{}-{}-{}{}", folder, name_of(replay.mode), replay.seed,
                                             replay.score, replay.end_step, replay_extension);
        save_replay(replay, path);
        game.notify(game.words().say("notice.saved", path));
    });
}

} // namespace hopstone
