#include "game/features/friends/friends.hpp"

namespace hopstone {
namespace {

/// Whom a run passed, and who is next: a line each, since names can be long. And whether it is still to be sent.
std::vector<Phrase> overtaking_lines(const Overtaking& overtaking, const Words& words) {
    std::vector<Phrase> lines;
    if (!overtaking.passed.empty()) {
        const std::size_t others = overtaking.passed.size() - 1;
        const std::string& first = overtaking.passed.front();
        lines.push_back(
            words.say("board.passed", others > 0 ? words.say("board.and_others", others, first) : Phrase(first)));
    }
    if (overtaking.next) {
        lines.push_back(words.say("board.next", overtaking.next->name, overtaking.next->score));
    } else if (!overtaking.passed.empty()) {
        lines.emplace_back(words["board.leading"]);
    }
    if (overtaking.is_unsent) {
        lines.emplace_back(words["board.not_sent"]);
    }
    return lines;
}

class OvertakingPanel final : public Panel {
public:
    OvertakingPanel(const Words& words, const BoardClient& board, BoardTab tab, int score)
        : words_(words), board_(board), tab_(tab), score_(score) {}

    [[nodiscard]] Widget describe() const override {
        Widget lines = ui::column().spaced(0);
        if (const std::optional<Overtaking> overtaking = board_.overtaking(tab_, score_)) {
            for (const Phrase& line : overtaking_lines(*overtaking, words_)) {
                lines.add(ui::strong(line).with_ink(Ink::good).centred());
            }
        }
        return lines;
    }

private:
    const Words& words_;
    const BoardClient& board_;
    BoardTab tab_;
    int score_;
};

} // namespace

void Friends::add_to_result(const LiveMatch& match, Celebration& /*celebration*/, ResultExtras& extras) {
    const RunEntry& run = match.result().value().entry;
    if (const auto tab = match.table() ? board_tab_of(run.ranking(), clock_.today()) : std::nullopt) {
        extras.under_score.push_back(std::make_unique<OvertakingPanel>(words(), client_, *tab, match.replay()->score));
    }
}

} // namespace hopstone
