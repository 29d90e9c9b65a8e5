#pragma once

#include "game/features/daily/medal_queue.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/match_addon.hpp"

namespace hopstone {

struct DailyResult {
    Day day = 0;
    std::int64_t score = 0;
    /// How many the score is the best of. Nothing for a run after the day had gone, which is not counted.
    std::optional<std::int64_t> tries{};
    bool is_assisted = false;
    /// Whether the score is that of the last of those tries, and perhaps not their best.
    bool is_latest_try = false;
};

/// The Daily: one course for everyone each day, with medals and a streak. It is played as Endless is, and adds its own
/// parts to that. Which course a day has is in game/sim/rulesets/daily.hpp, since the board must agree.
class Daily final : public MatchAddon {
public:
    Daily(Ui& ui, AsyncStore& store, const Clock& clock, ProgressCache& progress, LoadingTasks& loading,
          Browser* browser)
        : ui_(ui), store_(store), clock_(clock), progress_(progress), loading_(loading),
          medals_(progress, store.executor(), browser) {}

    void open_screen();
    void share_best(Day day);
    /// For the title's door: today's number, medal and streak.
    [[nodiscard]] std::unique_ptr<Panel> title_line() const;

    /// The Daily is on today's course, whatever it was on before. And today's course is played as the Daily however
    /// it is come by, so that every try is counted.
    void adjust(Setup& setup) const override;
    void note_start(LiveMatch& match) override;
    [[nodiscard]] std::optional<Phrase> occasion(const LiveMatch& match) const override;
    void add_to_result(const LiveMatch& match, Celebration& celebration, ResultExtras& extras) override;

private:
    /// For a result card. Unless `celebration` is null, a medal that is the day's best so far is celebrated.
    [[nodiscard]] std::unique_ptr<Panel> medal_panel(const DailyResult& result, Celebration* celebration) const;
    /// `replay` may be null.
    void share(const DailyResult& result, const std::shared_ptr<const Replay>& replay);

    Ui& ui_;
    AsyncStore& store_;
    const Clock& clock_;
    ProgressCache& progress_;
    LoadingTasks& loading_;
    MedalQueue medals_;
};

/// A line that fills towards gold, with each medal's score under it. `medals` is null until they are set.
Widget medal_line(const Medals* medals, std::int64_t score, const Words& words);

/// Empty for a streak of no days.
Phrase streak_text(int days, const Words& words);

} // namespace hopstone
