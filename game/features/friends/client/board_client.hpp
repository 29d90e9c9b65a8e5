#pragma once

#include "game/features/friends/client/run_uploader.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <array>
#include <map>

namespace hopstone {

/// The tables that the game shows of a board.
enum class BoardTab : std::uint8_t { today, week, all, assisted, grade_1, grade_2, grade_3, grade_4, grade_5 };
inline constexpr std::array<std::string_view, 9> board_tab_names{"today",   "week",    "all",     "assisted", "grade_1",
                                                                 "grade_2", "grade_3", "grade_4", "grade_5"};

/// The Adventure's grade that a tab shows, or 0.
constexpr int grade_of(BoardTab tab) {
    return std::max(static_cast<int>(tab) - static_cast<int>(BoardTab::assisted), 0);
}

constexpr BoardTab tab_of_grade(int grade) {
    return static_cast<BoardTab>(static_cast<int>(BoardTab::assisted) + grade);
}

/// The tab that a run of this ranking is measured against, if there is one.
std::optional<BoardTab> board_tab_of(const Ranking& ranking, Day today);

/// The player's side of a board. Until they have joined one, it sends nothing.
class BoardClient {
public:
    enum class State : std::uint8_t { fine, out_of_reach, signed_out };

    struct Listeners {
        RunUploader::Listener run_tried;
        /// Called once it is known whether the player has a board.
        std::function<void()> loaded;
        /// The board has said what it calls the player.
        std::function<void(const std::string& name)> named;
        std::function<void(BoardTab, const std::vector<BoardRow>&)> table_read;
        /// The membership can't be read or saved.
        std::function<void(const std::string& cause)> file_failed;
    };

    BoardClient(Fetch fetch, AsyncStore& store, const Clock& clock, std::string data_folder, Listeners listeners);

    /// Call each frame, with the wall clock in milliseconds. Returns whether anything has changed.
    bool update(double now);

    /// Null if there is none.
    [[nodiscard]] const Membership* membership() const { return membership_ ? &*membership_ : nullptr; }
    [[nodiscard]] bool has_read_membership() const { return !loading_.is_waiting(); }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] std::int64_t runs_waiting() const { return uploader_.waiting(); }
    /// Counts the player's changes to the tables, which should be read again after each.
    [[nodiscard]] int changes_made() const { return changes_made_; }

    /// The token to ask for, once it is on the disk.
    engine::Task<std::string> prepare_to_join(const BoardLink& link);

    // Each of these has its effect whether or not its answer is waited for.
    /// A link with a token needs no name. After a lost reply it can be tried again. `asked_token` is from
    /// prepare_to_join().
    BoardAnswer join(const BoardLink& link, const std::string& name, const std::string& asked_token);
    /// Its answer is a success if this device is still signed in.
    BoardAnswer check_membership();
    /// Whose a device link is. It does not use the link up.
    BoardAnswer owner_of(const BoardLink& link);
    BoardAnswer rename(const std::string& name);
    /// The board removes the player and their runs.
    BoardAnswer leave();
    /// Only this device forgets the board. The runs that are waiting are kept for the player's return.
    void forget();
    /// Its token is for a link to another device.
    BoardAnswer link_device();
    BoardAnswer fetch_run(std::int64_t id);

    void refresh(BoardTab tab);
    /// The table as it was last read, or null if it has not been.
    [[nodiscard]] const std::vector<BoardRow>* rows(BoardTab tab) const;
    /// Whether the board's clock says that this player's Daily is still to come.
    [[nodiscard]] bool is_daily_early() const { return is_daily_early_; }

    /// Call as a run begins, with the table that it is for.
    void begin_run(BoardTab tab);
    /// Call once a finished run has been given to the store.
    void send_finished_runs() { uploader_.look_again(); }
    /// The friends' flags on today's Daily, which are kept up to date.
    [[nodiscard]] const std::vector<FriendFlag>& flags() const { return flags_; }
    /// Whom the latest run has passed. Nothing if that run is not for this table, or there is no board.
    [[nodiscard]] std::optional<Overtaking> overtaking(BoardTab tab, int score) const;

private:
    BoardAnswer call(const char* method, const std::string& path, std::string body = {},
                     const BoardConnection::Then& then = {});
    void note_state(const BoardReply& reply);
    void note_upload(Delivery delivery, const BoardReply& reply);
    void sign_in(const Membership& joined);
    void take_rows(BoardTab tab, const std::vector<BoardRow>& rows);
    void take_own_name(const std::string& name);
    [[nodiscard]] std::int64_t own_player() const { return membership_ ? membership_->player : 0; }
    void load(const std::optional<Membership>& membership);
    void save(const std::function<void()>& job);
    void keep(std::optional<Membership> membership);
    void start_afresh();

    AsyncStore& store_;
    engine::Executor& executor_;
    const Clock& clock_;
    std::string data_folder_;
    Listeners listeners_;
    BoardConnection connection_;
    RunUploader uploader_;

    engine::Callback loading_;
    engine::CallbackSet saves_;
    /// The counts as update() last saw them.
    int answers_seen_ = 0;
    std::int64_t waiting_seen_ = 0;
    std::optional<Membership> membership_;
    State state_ = State::fine;

    int changes_made_ = 0;
    bool is_daily_early_ = false;
    Day day_of_rows_ = 0;
    std::map<BoardTab, std::vector<BoardRow>> rows_;
    /// Numbers the requests, so that a slow answer does not take the place of a later one.
    std::map<BoardTab, int> times_asked_;
    std::vector<FriendFlag> flags_;
    std::optional<BoardTab> run_tab_;
    /// The player's best in that table before the run, or -1 if they were not in it.
    std::optional<int> best_before_;
};

} // namespace hopstone
