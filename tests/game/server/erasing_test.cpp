#include "engine/core/error.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/server/tables/erasure.hpp"
#include "game/server/tables/restore.hpp"
#include "tests/game/server/routes_fixture.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hopstone::testing {

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST_F(BoardApi, EraseAPlayerWhileAnotherProgramReads) {
    const auto files = [&] {
        return contents_of(board.folder / "board.db") + contents_of(board.folder / "board.db-wal");
    };
    const auto tick = [&] {
        board.service.value().tick();
        board.service.value().executor().finish_all();
    };
    const std::string leaver = board.join("Wilhelmina");
    SQLite::Database other(board_path(board.folder.path()));
    other.exec("BEGIN; SELECT count(*) FROM players");

    EXPECT_EQ(board.ask("DELETE", "me", leaver).status, 200);
    tick();
    EXPECT_EQ(board.try_to_join("Cy").status, 201);
    EXPECT_THAT(files(), HasSubstr("ilhelmina"));
    other.exec("COMMIT");
    tick();
    EXPECT_THAT(files(), Not(HasSubstr("ilhelmina")));
    EXPECT_FALSE(has_erased_in_files(other));
}

TEST(BoardErasure, NeverWaitsForAReader) {
    const Scratch folder;
    const auto board = open_board(folder.path());
    const std::int64_t player = add_player(*board, member_name("Ann"), 0).member.id;
    SQLite::Database other(board_path(folder.path()));
    other.exec("BEGIN; SELECT count(*) FROM players");
    // If it waited, it would run past the limit on a test's time.
    board->setBusyTimeout(std::numeric_limits<int>::max());
    EXPECT_FALSE(erase_player(*board, player, ErasedBy::owner));
}

/// A backup of Ann, Bo and Cy. Since then Bo has erased himself, and the owner has removed Cy.
class BoardRestore : public ::testing::Test {
protected:
    void SetUp() override {
        const auto board = open_board(folder.path());
        for (const char* name : {"Ann", "Bobadil", "Cy"}) {
            add_player(*board, member_name(name), 0);
        }
        back_up_board(*board, backup);
        erase_player(*board, 2, ErasedBy::player);
        erase_player(*board, 3, ErasedBy::owner);
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const PlayerSummary& player : all_players(*open_board(folder.path()))) {
            found.push_back(player.member.name);
        }
        return found;
    }

    Scratch folder;
    Scratch elsewhere;
    std::string backup = elsewhere / "backup.db";
};

TEST_F(BoardRestore, BringsBackAllButThoseWhoErasedThemselves) {
    for (int time = 0; time < 2; ++time) {
        const Restored restored = restore_board(backup, folder.path());
        EXPECT_EQ(restored.erased_again, 1);
        EXPECT_TRUE(std::filesystem::exists(restored.replaced));
        EXPECT_THAT(names(), ElementsAre("Ann", "Cy"));
        EXPECT_THAT(contents_of(folder / "board.db"), Not(HasSubstr("obadil")));
    }
}

TEST_F(BoardRestore, KeepsADamagedBoardAndSaysThatTheErasedAreBack) {
    const std::string damage(5000, 'x');
    folder.write("board.db", damage);
    const Restored restored = restore_board(backup, folder.path());
    EXPECT_FALSE(restored.knew_the_erased);
    EXPECT_EQ(contents_of(restored.replaced), damage);
    EXPECT_THAT(names(), ElementsAre("Ann", "Bobadil", "Cy"));
}

TEST_F(BoardRestore, ChangesNothingForABadBackupOrABoardInUse) {
    for (const std::string& bad : {elsewhere / "none.db", elsewhere.write("empty.db", ""),
                                   elsewhere.write("cut.db", contents_of(backup).substr(0, 9000)),
                                   std::string(SOURCE_DIR "/tests/fixtures/scores-1.db")}) {
        EXPECT_THAT([&] { restore_board(bad, folder.path()); },
                    ::testing::ThrowsMessage<engine::BadInput>(::testing::StartsWith(bad)));
    }
    {
        const auto in_use = open_board(folder.path());
        EXPECT_THAT([&] { restore_board(backup, folder.path()); },
                    ::testing::ThrowsMessage<engine::BadInput>(HasSubstr("stop it first")));
    }
    EXPECT_THAT(names(), ElementsAre("Ann"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(BoardRestore, GivesTheFileToTheFoldersOwner) {
    constexpr uid_t service_user = 61234;
    if (chown(folder.path().c_str(), service_user, service_user) != 0) {
        GTEST_SKIP() << "only root can give a folder away";
    }
    restore_board(backup, folder.path());
    struct stat facts {};
    ASSERT_EQ(stat(board_path(folder.path()).c_str(), &facts), 0);
    EXPECT_EQ(facts.st_uid, service_user);
}

} // namespace

} // namespace hopstone::testing
