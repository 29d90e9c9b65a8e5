#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/os/os.hpp"
#include "game/server/owner_commands.hpp"
#include "game/server/serving.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <filesystem>
#include <map>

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
        choose_data_folder();
        if (program_.got_subcommand("restore")) {
            restore_and_report(text_, serving_.board.data_folder);
        } else if (const auto chosen = program_.get_subcommands(); !chosen.empty()) {
            OwnerCommands owner(serving_.board.data_folder);
            commands_.at(chosen[0])(owner);
        } else {
            serve_board(serving_);
        }
        return 0;
    }

private:
    void choose_data_folder() {
        if (serving_.board.data_folder.empty()) {
            const auto usual = engine::user_data_folder();
            if (!usual) {
                throw engine::BadInput("there is no home folder to keep the board in: set HOME, or give --data-dir");
            }
            serving_.board.data_folder = (*usual / "hopstone-board").string();
        }
    }

    void add_serving() {
        std::error_code unknown;
        const auto own_folder = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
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
    }

    CLI::App& command(const char* name, const char* help, std::function<void(OwnerCommands&)> act) {
        CLI::App& added = *program_.add_subcommand(name, help);
        commands_[&added] = std::move(act);
        return added;
    }

    CLI::Option* add_player(CLI::App& to) { return to.add_option("PLAYER", player_, "A name, or an id such as '#7'"); }

    void add_owners_commands() {
        const CLI::Validator decimal(as_decimal, "");
        command("players", "List the players", &OwnerCommands::list_players);
        CLI::App& runs = command("runs", "List the latest runs",
                                 [this](OwnerCommands& owner) { owner.list_runs(player_, number_); });
        add_player(runs);
        runs.add_option("--limit", number_, "The most rows (default: 20)")->transform(decimal)->type_name("N");
        CLI::App& rename =
            command("rename", "Change a player's name", [this](OwnerCommands& owner) { owner.rename(player_, text_); });
        add_player(rename)->required();
        rename.add_option("NAME", text_)->required();
        add_player(command("remove-player", "Remove a player and their runs", [this](OwnerCommands& owner) {
            owner.remove(player_);
        }))->required();
        command("remove-run", "Remove a run", [this](OwnerCommands& owner) { owner.remove_run(number_); })
            .add_option("ID", number_)
            ->transform(decimal)
            ->required();
        command("link", "Print the link to share", &OwnerCommands::show_link);
        command("new-invite", "Change the invite, and print the new link", [this](OwnerCommands& owner) {
            owner.change_invite(text_);
        }).add_option("TEXT", text_, "(default: a random one)");
        add_player(command("new-token", "Sign a player out everywhere, and print a link that signs them in",
                           [this](OwnerCommands& owner) { owner.reset_token(player_); }))
            ->required();
        command("backup", "Write a checked copy of the board", [this](OwnerCommands& owner) { owner.back_up(text_); })
            .add_option("FILE", text_)
            ->required();
        program_.add_subcommand("restore", "Put a backup in the place of the board, which must be stopped")
            ->add_option("FILE", text_)
            ->required();
    }

    CLI::App program_{"A friends' board for Hopstone. With no command, it serves.", "hopstone-board"};
    std::map<const CLI::App*, std::function<void(OwnerCommands&)>> commands_;
    ServeOptions serving_;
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
