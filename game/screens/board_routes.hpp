#pragma once

#include "game/board/client/board_client.hpp"
#include "game/screens/errands.hpp"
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
        Archive& archive;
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

    [[nodiscard]] BoardClient& client() { return client_; }

private:
    BoardClient::Listeners listeners();
    /// A card says why, if the answer is not a success.
    void await(const BoardAnswer& answer, std::function<void(const BoardReply&)> then);
    void ask_to_join(const BoardLink& link);
    void join(const BoardLink& link, const std::string& name);
    void offer_run(const BoardRow& row);
    void open_account();
    void ask_for_new_name();
    void link_device();
    void ask_to_leave();

    [[nodiscard]] const Words& words() const { return kit_.looks.words; }

    Kit kit_;
    Needs needs_;
    BoardClient client_;
    /// One that came before it was known whether there is a board already.
    std::optional<BoardLink> early_link_;
};

} // namespace hopstone
