#include "game/features/friends/friends.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class BoardScreen final : public MenuScreen {
public:
    BoardScreen(Ui& ui, BoardClient& board, Friends& friends) : MenuScreen(ui), board_(board), friends_(friends) {}

    void update(double now) override {
        MenuScreen::update(now);
        if (now >= next_refresh_ || board_.changes_made() != changes_seen_) {
            changes_seen_ = board_.changes_made();
            board_.refresh(tab_);
            next_refresh_ = now + refreshing_ms;
        }
    }

private:
    static constexpr double width = 620;
    static constexpr double row_height = 46;
    static constexpr double list_top = 150;
    static constexpr std::size_t rows_on_a_page = 8;
    static constexpr double refreshing_ms = 30000;

    [[nodiscard]] std::span<const BoardRow> rows() const {
        const std::vector<BoardRow>* known = board_.rows(tab_);
        return known != nullptr ? std::span(*known) : std::span<const BoardRow>();
    }

    void compose(Sheet& sheet) override {
        const double foot = list_top + row_height * rows_on_a_page + 10;
        Widgets widgets = begin_card(sheet, {width, foot + 116});
        const Bounds tabs = Bounds::from_corner({26, 88}, {width - 52, 48});
        for (std::size_t place = 0; place < board_tab_names.size(); ++place) {
            const auto tab = static_cast<BoardTab>(place);
            widgets.tab(cell_of(tabs, place, board_tab_names.size(), 6), words().in("board", board_tab_names.at(place)),
                        tab == tab_, [this, tab] {
                            tab_ = tab;
                            page_ = 0;
                            next_refresh_ = 0;
                        });
        }
        const std::size_t pages = std::max<std::size_t>((rows().size() + rows_on_a_page - 1) / rows_on_a_page, 1);
        const std::size_t page = page_ % pages;
        for (std::size_t line = 0; line < rows_on_a_page && page * rows_on_a_page + line < rows().size(); ++line) {
            const Vec2 corner{26, list_top + row_height * static_cast<double>(line)};
            compose_row(widgets, Bounds::from_corner(corner, {width - 52, row_height - 4}),
                        rows()[page * rows_on_a_page + line]);
        }
        if (rows().empty()) {
            engine::write_paragraph(widgets.pen(), empty_text(), {width / 2, (list_top + foot) / 2},
                                    {20, widgets.theme().quiet, Weight::regular, Align::centre, width - 80});
        }
        const bool is_fine = board_.state() == BoardClient::State::fine;
        engine::write(widgets.pen(), status(), {width / 2, foot + 12},
                      {16, is_fine ? widgets.theme().quiet : widgets.theme().highlight, Weight::regular, Align::centre,
                       width - 60});
        const Bounds buttons = Bounds::from_corner({30, foot + 38}, {width - 60, 52});
        widgets.button(cell_of(buttons, 0, pages > 1 ? 2 : 1, 14), words()["board.account"],
                       [this] { friends_.open_account(); });
        if (pages > 1) {
            widgets.chooser(cell_of(buttons, 1, 2, 14), {}, Phrase::format("{} / {}", page + 1, pages),
                            [this, page, pages](int way) { page_ = page + (way > 0 ? 1 : pages - 1); });
        }
        heading(widgets, words()["board.title"], width);
    }

    void compose_row(Widgets& widgets, const Bounds& area, const BoardRow& row) const {
        const bool is_own = board_.membership() != nullptr && row.player == board_.membership()->player;
        widgets.tile(
            area, [this, row] { friends_.offer_run(row); }, is_own ? 0.12 : 0.05);
        const Pen pen = widgets.pen().at({area.min.x, area.centre().y});
        const Colour ink = is_own ? widgets.theme().highlight : widgets.theme().text;
        if (is_own) {
            pen.polygon({{8, -5}, {16, 0}, {8, 5}}, ink);
        }
        engine::write(pen, Phrase::format("{}", row.rank), {54, 0}, {20, ink, Weight::bold, Align::right});
        engine::write(pen, row.name, {72, 0}, {20, ink, Weight::bold, Align::left, 270});
        if (!row.fresh) {
            engine::write(pen, words()[tab_ == BoardTab::today ? "board.later_try" : "board.known_course"],
                          {area.size().x - 100, 0}, {15, widgets.theme().quiet, Weight::regular, Align::right, 116});
        }
        engine::write(pen, Phrase::format("{}", row.score), {area.size().x - 16, 0},
                      {20, ink, Weight::bold, Align::right, 74});
    }

    [[nodiscard]] std::string_view empty_text() const {
        if (board_.rows(tab_) != nullptr && tab_ == BoardTab::today && board_.is_daily_early()) {
            return words()["board.not_begun"];
        }
        if (board_.rows(tab_) != nullptr) {
            return words()[board_.runs_waiting() > 0 ? "board.empty_but_waiting" : "board.empty"];
        }
        return board_.state() == BoardClient::State::fine ? words()["board.asking"] : "";
    }

    [[nodiscard]] Phrase status() const {
        const Phrase waiting =
            board_.runs_waiting() > 0 ? words().say("board.waiting", board_.runs_waiting()) : Phrase{};
        switch (board_.state()) {
        case BoardClient::State::out_of_reach: return side_by_side(words()["board.out_of_reach"], waiting);
        case BoardClient::State::signed_out: return side_by_side(words()["board.signed_out"], waiting);
        case BoardClient::State::fine: break;
        }
        return side_by_side(own_place(), waiting);
    }

    /// The player's row may be on another page. With no row, it says which board this is.
    [[nodiscard]] Phrase own_place() const {
        const Membership* own = board_.membership();
        if (own == nullptr) {
            return {};
        }
        for (const BoardRow& row : rows()) {
            if (row.player == own->player) {
                return words().say("board.own_place", row.rank, row.score);
            }
        }
        return Phrase(short_address(own->site));
    }

    BoardClient& board_;
    Friends& friends_;
    BoardTab tab_ = BoardTab::today;
    std::size_t page_ = 0;
    double next_refresh_ = 0;
    int changes_seen_ = 0;
};

} // namespace

void Friends::open_board() {
    if (client_.membership() == nullptr) {
        open_choice(ui_, words()["board.title"], words()["board.how"], {});
        return;
    }
    ui_.screens().push(std::make_unique<BoardScreen>(ui_, client_, *this));
}

} // namespace hopstone
