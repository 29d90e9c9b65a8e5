#pragma once

#include "game/features/rooms/client/room_connection.hpp"
#include "game/features/rooms/client/seat.hpp"
#include "game/files/folders.hpp"
#include "game/ui/loading_tasks.hpp"

namespace hopstone {

/// Rooms: a game for up to a hundred, each on their own device. These are the ways into one.
class Rooms {
public:
    /// The player's board and their token on it. Nothing if they have joined none.
    using OwnBoard = std::function<std::optional<BoardLink>()>;

    Rooms(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
          OwnBoard board);

    // Each of these first tries for the seat that the player last had.
    /// On the player's board, or else on a server of this machine's own.
    void host_room();
    void ask_for_code();
    /// The text is a room's letters or its link.
    void take_code(const std::string& text);
    void follow(const BoardLink& link);

private:
    /// With a `link`, only a seat in that room will do.
    void return_or(const std::optional<BoardLink>& link, const std::function<void()>& otherwise);
    void start_server();
    void open_room(const std::string& site, const std::string& token, const std::shared_ptr<const RoomServer>& server);
    void ask_for_name(const BoardLink& link);
    void join(const Seat& seat, const std::string& name);
    void enter(const Seat& seat, int guest, std::shared_ptr<const RoomServer> server = nullptr);
    void keep(const std::optional<Seat>& seat);
    void tell(std::string_view text);

    Ui& ui_;
    Host& host_;
    engine::Executor& executor_;
    const Folders& folders_;
    LoadingTasks& loading_;
    OwnBoard board_;
    RoomConnection connection_;
};

} // namespace hopstone
