#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

using Cause = BadChallenge::Cause;

std::optional<Cause> fault_in(std::string_view text) {
    try {
        replay_of(parse_challenge(text));
        return std::nullopt;
    } catch (const BadChallenge& fault) {
        return fault.cause;
    }
}

std::string wrapped(const std::string& text, std::size_t width, std::string_view line_break) {
    std::string lines = text.substr(0, 9);
    for (std::size_t at = 9; at < text.size(); at += width) {
        lines += text.substr(at, width).append(line_break);
    }
    return lines;
}

class Challenges : public ::testing::Test {
protected:
    static Replay named_run() {
        Replay replay = recorded_run(journey_seed(3), 4);
        replay.name = "阿石 & \"Blue\"";
        return replay;
    }

    [[nodiscard]] std::optional<Cause> fault_after(const std::function<void(Challenge&)>& change) const {
        Challenge changed = challenge;
        change(changed);
        return fault_in(challenge_text(changed));
    }

    Replay replay = named_run();
    Challenge challenge = challenge_of(replay, BallId::cat);
    std::string text = challenge_text(challenge);
};

TEST_F(Challenges, GiveBackTheWholeReplay) {
    EXPECT_EQ(parse_challenge(text), challenge);
    EXPECT_EQ(replay_text(replay_of(parse_challenge(text))), replay_text(replay));
}

TEST_F(Challenges, SurviveChatsAndMail) {
    for (const std::string& sent :
         {"Try Hopstone: it's good. " + text + ". Beat that!", "\"" + text + "\"", "H" + text.substr(1),
          "> > " + wrapped(text, 37, "\r\n> > "), wrapped(text, 20, "=\r\n"), wrapped(text, 11, "\u200b"),
          "https://example.org/play#hopstone%3A" + text.substr(9), "hopstone:oops, I mean <" + text + ">"}) {
        EXPECT_EQ(parse_challenge(sent), challenge) << sent;
    }
}

TEST_F(Challenges, SurviveADamagedMark) {
    const std::string code = text.substr(9);
    for (const std::string& sent : {"快来hopstone：" + code + "，试试", "hopstone\u00a0: " + code,
                                    "hop\n> stone:" + code, code, "https://example.org/%23hopstone%253a" + code}) {
        EXPECT_EQ(parse_challenge(sent), challenge) << sent;
    }
}

TEST_F(Challenges, ThatAreDamagedAreRefusedAsChallengesAndNotAsReplays) {
    for (const std::string& sent : {std::string("hopstone：…"), "hopstone：" + text.substr(9, 30),
                                    "hopstone: 9" + text.substr(10), text.substr(9, 30)}) {
        EXPECT_THROW(load_shared_run(sent), BadChallenge) << sent;
    }
}

TEST(Challenge, IsNotSeenInASentenceAboutTheGame) {
    EXPECT_FALSE(mentions_challenge("Hopstone：一个跳跃游戏"));
}

TEST_F(Challenges, SayWhenTheyAreCutOrAltered) {
    for (std::size_t at = 9; at < text.size(); ++at) {
        EXPECT_EQ(fault_in(text.substr(0, at)), Cause::cut_short) << at;
        std::string altered = text;
        altered[at] = altered[at] == 'x' ? 'y' : 'x';
        EXPECT_EQ(fault_in(altered), Cause::altered) << at;
    }
    EXPECT_EQ(fault_in(text.substr(0, text.size() - 8) + " and that is my best run"), Cause::cut_or_altered);
    EXPECT_EQ(fault_in("Hopstone: a game"), Cause::none_there);
}

TEST_F(Challenges, AreRefusedIfUntrue) {
    EXPECT_EQ(fault_after([](Challenge& changed) { ++changed.score; }), Cause::untrue);
    EXPECT_EQ(fault_after([](Challenge& changed) { changed.table = tables::daily; }), Cause::untrue);
    EXPECT_EQ(fault_after([](Challenge& changed) { changed.jumps.push_back({0, 500}); }), Cause::untrue);
}

TEST_F(Challenges, AreRefusedIfUnderNewerRules) {
    EXPECT_EQ(fault_after([](Challenge& changed) { changed.rules = 8; }), Cause::newer);
}

TEST_F(Challenges, AreRefusedIfTooMuchWork) {
    EXPECT_EQ(fault_after([](Challenge& changed) { changed.jumps[0].wait = Millis{3} * 3600 * 1000; }),
              Cause::too_long);
    EXPECT_EQ(fault_in(text + std::string(challenge_text_limit, ' ')), Cause::too_long);
}

TEST(Challenge, OfVersion1StillPlays) {
    const Replay replay = replay_of(load_shared_run(SOURCE_DIR "/tests/fixtures/challenge-1.txt"));
    EXPECT_EQ(replay.name, "Blue");
    EXPECT_EQ(replay.score, 20);
}

TEST(Challenge, Of300JumpsIsUnder2000Characters) {
    Challenge longest{.table = tables::assisted,
                      .seed = largest_seed,
                      .score = 9999,
                      .end_step = 99999999,
                      .jumps = std::vector(300, Jump{60000, 1500})};
    for (int letter = 0; letter < 24; ++letter) {
        longest.name += "石";
    }
    EXPECT_LT(challenge_text(longest).size(), 2000U);
}

} // namespace

} // namespace hopstone::testing
