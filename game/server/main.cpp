#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/os/os.hpp"
#include "engine/serve/process.hpp"
#include "game/server/owner_commands.hpp"
#include "game/server/serving.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <filesystem>

namespace hopstone {
namespace {

/// CLI11 would read 010 as eight.
std::string as_decimal(std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
        return "it must be a whole number";
    }
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    return {};
}

class BoardCommandLine {
public:
    BoardCommandLine() {
        serving_.board.clock = &system_clock();
        program_.set_version_flag("--version", "hopstone-board " HOPSTONE_VERSION);
        program_.require_subcommand(0, 1);
        program_.fallthrough();
        add_serving();
        add_owners_commands();
    }

    int run(int count, char** words) {
        try {
            program_.parse(count, words);
        } catch (const CLI::Success& asked) {
            return program_.exit(asked);
        } catch (const CLI::ParseError& error) {
            throw engine::BadInput(std::string(error.what()) + " (see --help)");
        }
        if (program_.get_subcommands().empty() && has_one_room_) {
            serve_one_room(serving_);
        } else if (program_.get_subcommands().empty()) {
            serving_.board.data_folder = data_folder();
            serve_board(serving_);
        }
        return 0;
    }

private:
    [[nodiscard]] std::string data_folder() const {
        if (!serving_.board.data_folder.empty()) {
            return serving_.board.data_folder;
        }
        const auto usual = engine::user_data_folder();
        if (!usual) {
            throw engine::BadInput("there is no home folder to keep the board in: set HOME, or give --data-dir");
        }
        return (*usual / "hopstone-board").string();
    }

    [[nodiscard]] OwnerCommands owner() const { return OwnerCommands(data_folder()); }

    void add_serving() {
        const auto own_folder = engine::own_program().parent_path();
        serving_.board.site_folder = (own_folder / HOPSTONE_SITE_FROM_BIN).lexically_normal().string();
        program_.add_option("--listen", serving_.listen, "The address to listen on (default: 127.0.0.1)")
            ->type_name("ADDRESS");
        program_.add_option("--port", serving_.port, "The port (default: 8080); 0 takes any that is free")
            ->transform(CLI::Validator(as_decimal, ""))
            ->check(CLI::Range(0, 65535).description(""))
            ->type_name("N");
        program_
            .add_option("--data-dir", serving_.board.data_folder,
                        "Where the board is kept (default: hopstone-board, in $XDG_DATA_HOME)")
            ->type_name("DIR");
        program_.add_option("--invite", serving_.invite,
                            "What joining takes from now on (default: a random one, which is kept)");
        program_
            .add_option("--site", serving_.board.site_folder,
                        "The browser game's files (default: those installed with it)")
            ->type_name("DIR");
        program_.add_option("--public-url", serving_.public_url, "Where players reach it, for its links")
            ->type_name("URL");
        program_.add_flag("--behind-proxy", serving_.board.is_behind_proxy,
                          "Take each player's address from X-Real-IP");
        program_.add_flag("--one-room", has_one_room_, "Serve one room and no board, as the game does when it hosts")
            ->excludes("--behind-proxy", "--invite", "--data-dir");
    }

    /// `act` is called once the whole command line has been parsed.
    CLI::App& command(const char* name, const char* help, std::function<void()> act) {
        return *program_.add_subcommand(name, help)->callback(std::move(act));
    }

    CLI::Option* add_player(CLI::App& to) { return to.add_option("PLAYER", player_, "A name, or an id such as '#7'"); }

    void add_owners_commands() {
        const CLI::Validator decimal(as_decimal, "");
        command("players", "List the players", [this] { owner().list_players(); });
        CLI::App& runs = command("runs", "List the latest runs", [this] { owner().list_runs(player_, number_); });
        add_player(runs);
        runs.add_option("--limit", number_, "The most rows (default: 20)")->transform(decimal)->type_name("N");
        CLI::App& rename = command("rename", "Change a player's name", [this] { owner().rename(player_, text_); });
        add_player(rename)->required();
        rename.add_option("NAME", text_)->required();
        add_player(command("remove-player", "Remove a player and their runs", [this] {
            owner().remove(player_);
        }))->required();
        CLI::App& remove_run = command("remove-run", "Remove a run", [this] { owner().remove_run(number_); });
        remove_run.add_option("ID", number_)->transform(decimal)->required();
        command("link", "Print the link to share", [this] { owner().show_link(); });
        command("new-invite", "Change the invite, and print the new link", [this] {
            owner().change_invite(text_);
        }).add_option("TEXT", text_, "(default: a random one)");
        CLI::App& new_token = command("new-token", "Sign a player out everywhere, and print a link that signs them in",
                                      [this] { owner().reset_token(player_); });
        add_player(new_token)->required();
        CLI::App& backup = command("backup", "Write a checked copy of the board", [this] { owner().back_up(text_); });
        backup.add_option("FILE", text_)->required();
        CLI::App& restore = command("restore", "Put a backup in the place of the board, which must be stopped",
                                    [this] { restore_and_report(text_, data_folder()); });
        restore.add_option("FILE", text_)->required();
    }

    CLI::App program_{"A friends' board for Hopstone. With no command, it serves.", "hopstone-board"};
    ServeOptions serving_;
    bool has_one_room_ = false;
    std::string player_;
    std::string text_;
    std::int64_t number_ = 20;
};

int fail(const std::exception& error, int status) {
    std::fprintf(stderr, "hopstone-board: %s\n", engine::printable(error.what()).c_str());
    return status;
}

} // namespace
} // namespace hopstone

int main(int argc, char** argv) {
    try {
        return hopstone::BoardCommandLine().run(argc, argv);
    } catch (const engine::BadInput& error) {
        return hopstone::fail(error, 2);
    } catch (const std::exception& error) {
        return hopstone::fail(error, 1);
    }
}
