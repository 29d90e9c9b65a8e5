#include "game/server/owner_commands.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/server/tables/erasure.hpp"
#include "game/server/tables/restore.hpp"
#include "game/server/tables/runs.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <SQLiteCpp/Database.h>
#include <filesystem>
#include <fmt/format.h>

namespace hopstone {

OwnerCommands::OwnerCommands(const std::string& folder) {
    if (!std::filesystem::exists(board_path(folder))) {
        throw engine::BadInput(folder + ": there is no board here; give its --data-dir");
    }
    board_ = open_board(folder);
}

OwnerCommands::~OwnerCommands() = default;

void OwnerCommands::list_players() {
    fmt::print("{:>6}  {:<20}  {:>7}  {:>7}  name\n", "player", "joined", "runs", "devices");
    for (const PlayerSummary& player : all_players(*board_)) {
        fmt::print("{:>6}  {:<20}  {:>7}  {:>7}  {}\n", fmt::format("#{}", player.member.id),
                   iso_time(player.joined_at), player.runs, player.devices, engine::printable(player.member.name));
    }
}

void OwnerCommands::list_runs(const std::string& player, std::int64_t limit) {
    const auto id = player.empty() ? std::nullopt : std::optional(find_player(*board_, player).id);
    fmt::print("{:>8}  {:<20}  {:<16}  {:>6}  {:<5}  name\n", "run", "sent", "table", "score", "fresh");
    for (const BoardRun& run : runs_of(*board_, id, {.limit = limit})) {
        fmt::print("{:>8}  {:<20}  {:<16}  {:>6}  {:<5}  {}\n", run.id, iso_time(run.sent_at), run.listing.table_name(),
                   run.score, run.fresh ? "yes" : "no", engine::printable(run.owner.name));
    }
}

void OwnerCommands::rename(const std::string& player, const std::string& name) {
    const Member member = find_player(*board_, player);
    const MemberName renamed = member_name(name);
    rename_player(*board_, member.id, renamed);
    fmt::print("{} is now {}\n", engine::printable(member.name), renamed.shown);
}

void OwnerCommands::remove(const std::string& player) {
    const Member member = find_player(*board_, player);
    const bool is_gone_from_files = erase_player(*board_, member.id, ErasedBy::owner);
    fmt::print("Removed {} and their runs\n", engine::printable(member.name));
    if (!is_gone_from_files) {
        fmt::print("Another program is reading the board. The server clears them from its files when that one ends.\n");
    }
}

void OwnerCommands::remove_run(std::int64_t id) {
    hopstone::remove_run(*board_, id);
    fmt::print("Removed run {}\n", id);
}

void OwnerCommands::show_link() {
    fmt::print("{}\n", link_text({.site = site_of(*board_), .invite = invite_of(*board_)}));
}

void OwnerCommands::change_invite(const std::string& text) {
    if (text.empty()) {
        set_random_invite(*board_);
    } else {
        set_invite(*board_, text);
    }
    show_link();
}

void OwnerCommands::reset_token(const std::string& player) {
    const std::string token = reset_tokens(*board_, find_player(*board_, player).id);
    fmt::print("{}\n", link_text({.site = site_of(*board_), .token = token}));
}

void OwnerCommands::back_up(const std::string& path) {
    back_up_board(*board_, path);
    fmt::print("Wrote {}\n", engine::printable(path));
}

void restore_and_report(const std::string& backup, const std::string& folder) {
    const Restored restored = restore_board(backup, folder);
    fmt::print("Restored {}. Players: {}\n", engine::printable(backup), restored.players);
    if (restored.knew_the_erased) {
        fmt::print("Players who had erased themselves since, and stay erased: {}\n", restored.erased_again);
    } else {
        fmt::print("There was no sound board to say who has erased themselves since, so they are back.\n");
    }
    fmt::print("Whatever you have removed since is back, and the invite and sign-ins are the backup's.\n");
    if (!restored.replaced.empty()) {
        fmt::print("The board that it replaces is {}. Delete that when you no longer need it.\n",
                   engine::printable(restored.replaced));
    }
}

} // namespace hopstone
