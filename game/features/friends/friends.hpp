#pragma once

#include "game/features/friends/client/board_client.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// Friends: the player's rivals, and the board that they have joined.
class Friends final : public MatchAddon {
public:
    Friends(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const Folders& folders, Preferences& preferences,
            LoadingTasks& loading);

    /// Call each frame.
    void update();
    void open_screen();
    /// With no board joined, a card says how to join one.
    void open_board();
    void offer_run(const BoardRow& row);
    void open_account();
    /// Opens a board's link. The player is asked before anything is sent.
    void follow(const BoardLink& link);

    /// The board that the player has joined, with their token.
    [[nodiscard]] std::optional<BoardLink> own_board() const;
    /// Whether the player's name is a board's, so that a new one must be asked of the board.
    [[nodiscard]] bool holds_name() const;
    void ask_for_new_name();

    void note_start(LiveMatch& match) override;
    void note_finished_run() override { client_.send_finished_runs(); }
    void add_to_result(const LiveMatch& match, Celebration& celebration, ResultExtras& extras) override;

private:
    BoardClient::Listeners listeners();
    /// A card says why, if the answer is not a success.
    void wait_for_success(const BoardAnswer& answer, std::function<void(const BoardReply&)> then);
    void check_and_follow(const BoardLink& link);
    void ask_to_switch_board(const BoardLink& link);
    void ask_to_switch_player(const BoardLink& link);
    void ask_to_join(const BoardLink& link);
    void join(const BoardLink& link, const std::string& name);
    void link_device();
    void copy_link(const std::string& link);
    void ask_to_leave();
    void ask_to_erase();
    /// For all that signs this device out. It offers the link that signs the player in again.
    void confirm_signing_out(std::string_view title, const Phrase& text, const ChoiceScreen::Option& go_on);
    void close_board();
    void take_name(const std::string& name);

    [[nodiscard]] const Words& words() const { return ui_.words(); }

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Clock& clock_;
    Preferences& preferences_;
    LoadingTasks& loading_;
    BoardClient client_;
    /// A link that came before it was known whether there is a board already.
    std::optional<BoardLink> early_link_;
};

/// A board's address with no scheme, and no slash at its end.
std::string_view short_address(std::string_view site);

} // namespace hopstone
