#include "game/features/friends/friends.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class BoardScreen final : public MenuScreen {
public:
    BoardScreen(Ui& ui, BoardClient& board, Friends& friends)
        : MenuScreen(ui, "board"), board_(board), friends_(friends) {}

    [[nodiscard]] std::optional<Route> route() const override { return route::Board{}; }

private:
    static constexpr double refreshing_ms = 30000;

    void advance(double now) override {
        if (now >= next_refresh_ || board_.changes_made() != changes_seen_) {
            changes_seen_ = board_.changes_made();
            board_.refresh(tab_);
            next_refresh_ = now + refreshing_ms;
        }
    }

    [[nodiscard]] std::span<const BoardRow> rows() const {
        const std::vector<BoardRow>* known = board_.rows(tab_);
        return known != nullptr ? std::span(*known) : std::span<const BoardRow>();
    }

    [[nodiscard]] Choice choice_of(BoardTab tab, std::string_view id, std::string_view label) {
        const auto show = [this, tab] {
            tab_ = tab;
            next_refresh_ = 0;
        };
        return {std::string(id), std::string(label), show};
    }

    /// The grades share one tab, which has a row of its own under it.
    [[nodiscard]] Widget describe_tabs() {
        std::vector<Choice> choices;
        std::vector<Choice> of_grades;
        for (std::size_t place = 0; place < board_tab_names.size(); ++place) {
            const auto tab = static_cast<BoardTab>(place);
            const std::string_view name = board_tab_names.at(place);
            if (grade_of(tab) > 0) {
                of_grades.push_back(choice_of(tab, name, std::to_string(grade_of(tab))));
            } else {
                choices.push_back(choice_of(tab, name, words().in("board", name)));
            }
        }
        choices.push_back(choice_of(BoardTab::grade_1, "adventure", words()["mode.adventure"]));
        const auto chosen = static_cast<std::size_t>(std::min(tab_, BoardTab::grade_1));
        return ui::column(is_narrow(page_size()) ? selector("scores.table", choices, chosen) : tabs(choices, chosen),
                          grade_of(tab_) > 0 ? grade_tabs(of_grades, static_cast<std::size_t>(grade_of(tab_) - 1))
                                             : Widget{});
    }

    Widget describe() override {
        Widget table = ui::column().spaced(space::tight);
        for (const BoardRow& row : rows()) {
            table.add(ui::tile(fmt::format("row_{}", table.children.size() + 1), describe_row(row), [this, row] {
                          friends_.offer_run(row);
                      }).chosen(is_own(row)));
        }
        if (rows().empty()) {
            table.add(ui::note(empty_text(), type_size::body).centred().padded({space::margin, 2 * space::section}));
        }
        const bool is_fine = board_.state() == BoardClient::State::fine;
        const auto chosen = static_cast<std::size_t>(tab_);
        return page({.header = header(words()["board.title"]),
                     .top = describe_tabs(),
                     .body = std::move(table),
                     .footer = ui::column(ui::note(status()).with_ink(is_fine ? Ink::quiet : Ink::highlight).centred(),
                                          button("board.account", [this] { friends_.open_account(); })),
                     .is_tall = true,
                     .list_id = Phrase::format("{}_list", board_tab_names.at(chosen))});
    }

    [[nodiscard]] bool is_own(const BoardRow& row) const {
        return board_.membership() != nullptr && row.player == board_.membership()->player;
    }

    [[nodiscard]] Widget describe_row(const BoardRow& row) const {
        constexpr double rank_width = 32;
        const Ink ink = is_own(row) ? Ink::highlight : Ink::text;
        const std::string_view doubt =
            row.fresh ? "" : words()[tab_ == BoardTab::today ? "board.later_try" : "board.known_course"];
        return ui::row(ui::strong(Phrase::format("{}", row.rank)).with_ink(Ink::quiet).at_least({rank_width, 0}),
                       ui::column(ui::strong(row.name).with_ink(ink),
                                  ui::note(side_by_side(is_own(row) ? words()["board.you"] : "", doubt)))
                           .spaced(0)
                           .packed(Place::centre)
                           .grown(),
                       ui::heading(words().number(row.score), type_size::large).unbroken());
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

    /// The player's row may be out of view. With no row, it says which board this is.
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
    double next_refresh_ = 0;
    int changes_seen_ = 0;
};

} // namespace

void Friends::open_board() {
    if (client_.membership() == nullptr) {
        open_choice(ui_, words()["board.title"], words()["board.how"],
                    {{"menu.code", [this] { ui_.go(route::CodeEntry{}); }}});
        return;
    }
    ui_.screens().push(std::make_unique<BoardScreen>(ui_, client_, *this));
}

} // namespace hopstone
