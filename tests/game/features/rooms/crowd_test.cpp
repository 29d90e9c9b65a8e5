#include "game/features/rooms/client/room_client.hpp"
#include "game/sim/runs/endless_run.hpp"
#include "tests/support/board/simulated_guests.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

/// A simulated network. Each way takes 100 to 300 ms, and some requests and replies are lost, with or without a word.
class PoorNetwork {
public:
    explicit PoorNetwork(LocalBoard& board) : board_(board) {}

    void send(const engine::HttpRequest& request, const engine::ReplyHandler& take) {
        carry(take, [this, request, take] {
            board_.fetch_later(
                request, [this, take](const engine::HttpReply& reply) { carry(take, [take, reply] { take(reply); }); });
        });
    }

    void advance(double ms) {
        now += ms;
        board_.pass(ms / 1000);
        while (!on_the_way_.empty() && on_the_way_.begin()->first <= now) {
            on_the_way_.extract(on_the_way_.begin()).mapped()();
        }
    }

    double now = 0;
    int losses = 0;

private:
    void carry(const engine::ReplyHandler& take, const std::function<void()>& arrive) {
        const double fate = random_.between(0, 1);
        const double due = now + random_.between(100, 300);
        losses += fate < 0.04 ? 1 : 0;
        if (fate >= 0.04) {
            on_the_way_.emplace(due, arrive);
        } else if (fate >= 0.01) {
            on_the_way_.emplace(due, [take] { take({.body = "the connection was reset"}); });
        }
    }

    LocalBoard& board_;
    engine::Random random_{11};
    std::multimap<double, std::function<void()>> on_the_way_;
};

class ACrowdedRoom : public ::testing::Test {
protected:
    struct Phone {
        Seat seat;
        int id = 0;
        std::unique_ptr<RoomClient> client{};
        /// When the open round's jump will be released.
        std::optional<double> releases_at{};
        std::map<int, std::vector<Jump>> made{};
        std::set<int> reloaded_in{};
        std::map<int, std::string> seen{};
    };

    void SetUp() override {
        for (int guest = 0; guest < 100; ++guest) {
            const SimulatedGuests::Seated seated = room.join(fmt::format("Guest {}", guest));
            phones.push_back({{LocalBoard::site, code, seated.token}, seated.id});
            load(phones.back());
        }
    }

    void load(Phone& phone) {
        phone.client = std::make_unique<RoomClient>(connection, phone.seat, phone.id, [](const RoomReply&) {});
        phone.releases_at.reset();
    }

    /// From the third round all but one hold far too long, so that the game is short.
    void jump(Phone& phone) {
        const RoomState& state = phone.client->room();
        if (!starts.contains(state.round)) {
            const World& start = starts.emplace(state.round, round_world(state.course, state.round)).first->second;
            best_holds[state.round] = static_cast<double>(best_jump_of(start).hold);
        }
        const double error = phone.id == 50 ? 0 : state.round >= 3 ? 0.9 : random.between(-0.5, 0.5);
        const Jump made{static_cast<Millis>(random.below(3000)),
                        static_cast<Millis>(best_holds[state.round] * (1 + error))};
        phone.made[state.round].push_back(made);
        phone.client->send_jump(made);
        phone.releases_at.reset();
    }

    void play(Phone& phone) {
        phone.client->update(network.now);
        const RoomState& state = phone.client->room();
        const double deadline = phone.client->deadline();
        if (state.stage == RoomState::Stage::jumping && !phone.client->has_jumped() && network.now <= deadline) {
            // Every tenth guest leaves it to the last moment.
            phone.releases_at =
                phone.releases_at.value_or(phone.id % 10 == 3 ? deadline : random.between(network.now, deadline));
            if (network.now + frame_ms > *phone.releases_at) {
                jump(phone);
            }
        }
        if (!state.jumps.empty() && !phone.seen.contains(state.round)) {
            for (const FlownJump& flown : state.jumps) {
                phone.seen[state.round] +=
                    fmt::format("{} {} {} {};", flown.guest, name_of(flown.result), flown.hearts, flown.points);
            }
            flights.emplace(state.round, state.jumps);
        }
        if (state.stage != RoomState::Stage::over && phone.id != 50 && random.below(4000) == 0) {
            phone.reloaded_in.insert(state.round);
            ++reloads;
            load(phone);
        }
    }

    /// The host leaves in the second round.
    void play_a_game() {
        room.ask("POST", "start", member);
        const auto has_ended = [](const Phone& phone) { return phone.client->room().stage == RoomState::Stage::over; };
        for (bool has_host = true; !std::ranges::all_of(phones, has_ended) && network.now < 200000;) {
            network.advance(frame_ms);
            executor.deliver_callbacks();
            executor.finish_all();
            executor.deliver_callbacks();
            std::ranges::for_each(phones, [this](Phone& phone) { play(phone); });
            if (has_host && starts.contains(2)) {
                has_host = room.ask("DELETE", "guests/1", member).status != 200;
            }
        }
        std::ranges::for_each(phones, [this](Phone& phone) { play(phone); });
    }

    [[nodiscard]] Result stepped_result(int round, const Jump& jump) const {
        const World& start = starts.at(round);
        EndlessRun run(journey_rules,
                       listed_course({*platform_piece(start, round), *platform_piece(start, round + 1)}));
        run.move_ball(platform_piece(start, round)->mark);
        run.play(jump);
        return run.last_jump().outcome.result;
    }

    void check(int round, const FlownJump& flown) {
        Phone& phone = *std::ranges::find(phones, flown.guest, &Phone::id);
        const std::vector<Jump>& made = phone.made[round];
        if (!phone.reloaded_in.contains(round)) {
            EXPECT_EQ(flown.jump, made.empty() ? std::nullopt : std::optional(made.front()));
            EXPECT_LE(made.size(), 1U);
        }
        if (flown.jump) {
            EXPECT_NE(std::ranges::find(made, *flown.jump), made.end());
            EXPECT_EQ(flown.result, stepped_result(round, *flown.jump));
            ++jumps_flown;
        }
    }

    static constexpr double frame_ms = 50;

    LocalBoard board;
    PoorNetwork network{board};
    engine::Executor executor{engine::Executor::Threading::slices};
    RoomConnection connection{std::bind_front(&PoorNetwork::send, &network), executor};
    std::string member = board.join("Host");
    std::string code = board.ask("POST", "rooms", member).body.at("code");
    SimulatedGuests room{board, code};
    std::vector<Phone> phones;
    engine::Random random{3};
    std::map<int, World> starts;
    std::map<int, double> best_holds;
    std::map<int, std::vector<FlownJump>> flights;
    int reloads = 0;
    int jumps_flown = 0;
};

TEST_F(ACrowdedRoom, HoldsUpThroughDelaysLossesReloadsAndTheHostLeaving) {
    play_a_game();
    ASSERT_GT(reloads, 10);
    ASSERT_GT(network.losses, 100);
    for (const auto& [round, jumps] : flights) {
        for (const FlownJump& flown : jumps) {
            check(round, flown);
        }
    }
    EXPECT_GT(jumps_flown, 450);
    const Phone& winner = *std::ranges::find(phones, 50, &Phone::id);
    for (const Phone& phone : phones) {
        EXPECT_EQ(phone.client->room().winner, 50);
        EXPECT_EQ(phone.client->room().host, 2);
        for (const auto& [round, results] : phone.seen) {
            EXPECT_TRUE(!winner.seen.contains(round) || results == winner.seen.at(round));
        }
        for (const Guest& guest : winner.client->room().guests) {
            const Guest& same = *phone.client->room().guest_numbered(guest.id);
            EXPECT_EQ(std::tie(same.hearts, same.points, same.out_in),
                      std::tie(guest.hearts, guest.points, guest.out_in));
        }
    }
}

} // namespace
} // namespace hopstone::testing
