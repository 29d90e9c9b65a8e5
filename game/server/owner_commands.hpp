#pragma once

#include "game/store/sql/sql.hpp"

#include <cstdint>
#include <string>

namespace hopstone {

/// What a board's owner can do from the command line, while it is being served or not. Each prints what it did.
class OwnerCommands {
public:
    /// Throws engine::BadInput if there is no board in the folder.
    explicit OwnerCommands(const std::string& folder);
    ~OwnerCommands();

    void list_players();
    /// An empty `player` lists everybody's runs.
    void list_runs(const std::string& player, std::int64_t limit);
    void rename(const std::string& player, const std::string& name);
    void remove(const std::string& player);
    void remove_run(std::int64_t id);
    void show_link();
    /// An empty `text` makes a random invite.
    void change_invite(const std::string& text);
    void reset_token(const std::string& player);
    void back_up(const std::string& path);

private:
    std::unique_ptr<SQLite::Database> board_;
};

/// The one command that needs no sound board, and that needs the server to be stopped.
void restore_and_report(const std::string& backup, const std::string& folder);

} // namespace hopstone
