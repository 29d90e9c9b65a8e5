// Feeds bytes to the reader that HOPSTONE_READER names, and then uses whatever it accepted.

#include "engine/core/error.hpp"
#include "game/features/editor/model/course_source.hpp"
#include "game/files/settings.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/step.hpp"
#include "game/sim/runs/playback.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "tests/game/features/editor/model/random_edits.hpp"
#include "tests/tools/fuzz_board.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

using namespace hopstone;

constexpr int steps_tried = 120;

void require_finite(const World& world) {
    if (!std::isfinite(world.ball().position.x + world.ball().position.y)) {
        std::abort();
    }
}

void try_course(std::string_view text) {
    World world = world_of(parse_course(text, "fuzz"));
    Events events;
    for (int done = 0; done < steps_tried; ++done) {
        step(world, command_for(world, {0, 200}), events);
        require_finite(world);
    }
}

/// Says how often it got as far as verify(), so that a run which never does is seen to fail.
struct Tally {
    long verified = 0;
    long valid = 0;

    ~Tally() { std::fprintf(stderr, "verified %ld replays, of which %ld were true\n", verified, valid); }
};

/// Chance never passes the checksum, so the bytes are also made into a run whose text is sound.
void try_challenge(std::string_view text) {
    Challenge made{.rules = 1 + static_cast<int>(text.size() % 2), .seed = text.size(), .name = clean_name(text)};
    for (std::size_t at = 0; at + 1 < std::min<std::size_t>(text.size(), 8); at += 2) {
        made.jumps.push_back(
            {Millis{37} * static_cast<unsigned char>(text[at]), Millis{6} * static_cast<unsigned char>(text[at + 1])});
    }
    if (parse_challenge(challenge_text(made)).jumps != made.jumps) {
        std::abort();
    }
    const Challenge read = mentions_challenge(text) ? parse_challenge(text) : made;
    // Proving a course takes as long as reading thousands of texts, so few are played.
    if (std::hash<std::string_view>{}(text) % 4096 == 0) {
        replay_of(read);
    }
}

/// Here the bytes are the words inside a sound frame, as someone who knew the format could make them.
void try_shared_course(std::string_view text) {
    ShareCode code{course_code, {}};
    for (std::size_t at = 0; at + 1 < text.size(); at += 2) {
        code.words.push_back((static_cast<unsigned char>(text[at]) + 256U * static_cast<unsigned char>(text[at + 1])) %
                             (2 * word_base));
    }
    const Finish finish = parse_finish(mentions_challenge(text) ? text : text_of(code));
    FinishProof proof(finish);
    for (int slice = 0; slice < 8 && !proof.work(); ++slice) {
    }
}

/// Whatever the editor opens, it must be able to save after any edits.
void try_editing(std::string_view text) {
    const CourseSource original = course_source_of(std::string(text), "fuzz");
    EditorDocument bench(original.course);
    engine::Random random(text.size());
    for (int edit = 0; edit < 6; ++edit) {
        testing::edit_at_random(bench, random);
    }
    try {
        static_cast<void>(original.text_of(bench.draft()));
    } catch (const std::runtime_error&) {
        std::abort();
    }
}

void try_replay(std::string_view text) {
    static Tally tally;
    const auto replay = std::make_shared<const Replay>(parse_replay(text, "fuzz"));
    tally.valid += verify(*replay).failure_reason.empty() ? 1 : 0;
    ++tally.verified;
    if (const auto* dodged = std::get_if<DodgeLog>(&replay->log)) {
        Arena arena(dodged->sparks, dodged->tuning, replay->end_step);
        for (int done = 0; done < steps_tried; ++done) {
            arena.step({1, 1});
        }
        return;
    }
    Playback playback(replay);
    Events events;
    for (int done = 0; done < 4 * steps_tried && !playback.finished(); ++done) {
        playback.step(events);
        require_finite(playback.world());
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const char* named = std::getenv("HOPSTONE_READER");
    const std::string_view reader = named != nullptr ? named : "course";
    try {
        if (reader == "settings") {
            parse_settings({bytes, size}, "fuzz");
        } else if (reader == "challenge") {
            try_challenge({bytes, size});
        } else if (reader == "shared") {
            try_shared_course({bytes, size});
        } else if (reader == "editor") {
            try_editing({bytes, size});
        } else if (reader == "request") {
            testing::try_board_request({bytes, size});
        } else if (reader == "answer") {
            testing::try_board_answer({bytes, size});
        } else if (reader == "room") {
            testing::try_room_requests({bytes, size});
        } else if (reader == "events") {
            testing::try_room_answer({bytes, size});
        } else if (reader == "replay") {
            try_replay({bytes, size});
        } else {
            try_course({bytes, size});
        }
    } catch (const engine::BadInput&) {
        // A refusal is a right answer. Any other exception is a fault.
        return 0;
    }
    return 0;
}
