#include "game/features/friends/board_words.hpp"
#include "game/features/friends/friends_screens.hpp"

namespace hopstone {
namespace {

class OvertakingPanel final : public Panel {
public:
    OvertakingPanel(const Words& words, const BoardClient& board, BoardTab tab, int score)
        : words_(words), board_(board), tab_(tab), score_(score) {}

    void update() override {
        const std::optional<Overtaking> overtaking = board_.overtaking(tab_, score_);
        lines_ = overtaking ? overtaking_lines(*overtaking, words_) : std::vector<Phrase>{};
    }

    [[nodiscard]] double height() const override { return line_height * static_cast<double>(lines_.size()); }

    void compose(Widgets& widgets, const Bounds& area) const override {
        // Names can be long, so a line may run into the card's margins.
        const Lettering style{19, palette::mint, Weight::bold, Align::centre, area.size().x + 50};
        for (double level = area.min.y + 7; const Phrase& line : lines_) {
            engine::write(widgets.pen(), line, {area.centre().x, level}, style);
            level += line_height;
        }
    }

private:
    static constexpr double line_height = 27;

    const Words& words_;
    const BoardClient& board_;
    BoardTab tab_;
    int score_;
    std::vector<Phrase> lines_;
};

} // namespace

std::unique_ptr<Panel> overtaking_panel(const Words& words, const BoardClient& board, BoardTab tab, int score) {
    return std::make_unique<OvertakingPanel>(words, board, tab, score);
}

} // namespace hopstone
