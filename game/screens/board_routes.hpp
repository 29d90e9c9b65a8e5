#pragma once

#include "game/board/client/board_client.hpp"
#include "game/screens/errands.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/screens/kit/preferences.hpp"

namespace hopstone {

/// The ways in and out of a board's screens, and what the player is told of its answers.
class BoardRoutes {
public:
    struct Needs {
        Navigator& navigator;
        Host& host;
        const Folders& folders;
        engine::Executor& executor;
        AsyncStore& store;
        Preferences& preferences;
        Notices& notices;
        Errands& errands;
    };

    BoardRoutes(const Kit& kit, const Needs& needs);

    /// Call each frame.
    void update();
    void open_board();
    /// It asks before it sends anything.
    void follow(const BoardLink& link);

    /// Whether the player's name is a board's, so that a new one must be asked of the board.
    [[nodiscard]] bool holds_name() const;
    void ask_for_new_name();

    [[nodiscard]] BoardClient& client() { return client_; }

private:
    BoardClient::Listeners listeners();
    /// A card says why, if the answer is not a success.
    void await(const BoardAnswer& answer, std::function<void(const BoardReply&)> then);
    void check_and_follow(const BoardLink& link);
    void ask_to_switch_board(const BoardLink& link);
    void ask_to_switch_player(const BoardLink& link);
    void ask_to_join(const BoardLink& link);
    void join(const BoardLink& link, const std::string& name);
    void offer_run(const BoardRow& row);
    void open_account();
    void link_device();
    void copy_link(const std::string& link);
    void ask_to_leave();
    void ask_to_erase();
    /// For all that signs this device out. It offers the link that signs the player in again.
    void confirm_signing_out(std::string_view title, const Phrase& text, ChoiceScreen::Option go_on);
    void close_board();
    void take_name(const std::string& name);

    [[nodiscard]] const Words& words() const { return kit_.looks.words; }

    Kit kit_;
    Needs needs_;
    BoardClient client_;
    /// One that came before it was known whether there is a board already.
    std::optional<BoardLink> early_link_;
};

} // namespace hopstone
