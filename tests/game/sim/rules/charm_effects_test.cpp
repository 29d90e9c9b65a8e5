#include "game/sim/rules/charm_effects.hpp"

#include <gmock/gmock.h>

namespace hopstone {
namespace {

using enum Charm;

Inventory holding(std::initializer_list<Charm> charms, int hearts = 3) {
    Inventory inventory{.hearts = hearts};
    for (const Charm charm : charms) {
        inventory.charms.add(charm);
    }
    return inventory;
}

std::vector<Charm> acted_in(const Events& events) {
    std::vector<Charm> charms;
    for (const Event& event : events) {
        if (const auto* acted = std::get_if<CharmActed>(&event)) {
            charms.push_back(acted->charm);
        }
    }
    return charms;
}

struct Payment {
    Charm charm;
    Arrival arrival;
    int paid;
    int hearts = 3;
};

TEST(Charms, PayWhatTheirSentencesSayAndAreAnnouncedOnlyThen) {
    const std::vector<Payment> payments{{coin, {.points = 1}, 1 + 2},
                                        {drum, {.points = 2, .quick = 1}, 2 + 3},
                                        {drum, {.points = 1}, 1},
                                        {anchor, {.points = 1, .streak_before = 3}, 1 + 3 * 6},
                                        {anchor, {.points = 8, .streak = 4, .streak_before = 3}, 8},
                                        {kite, {.points = 12, .long_shot = 10}, 2 + 4 * 10},
                                        {kite, {.points = 1}, 1},
                                        {banner, {.points = 1, .is_in_set_piece = true}, 1 + 8},
                                        {banner, {.points = 1}, 1},
                                        {purse, {.points = 1, .ends_land = true}, 1 + 3 * 12},
                                        {purse, {.points = 1}, 1},
                                        {chilli, {.points = 5}, 10},
                                        {glass, {.points = 5}, 10},
                                        {candle, {.points = 5}, 15, 1},
                                        {candle, {.points = 5}, 5, 2},
                                        {crown, {.points = 4, .streak = 2}, 12},
                                        {crown, {.points = 1}, 1},
                                        {needle, {.points = 2, .streak = 1}, 2 + 15},
                                        {needle, {.points = 1}, 1}};
    for (const Payment& payment : payments) {
        Inventory inventory = holding({payment.charm}, payment.hearts);
        Events events;
        EXPECT_EQ(reward_landing(inventory, payment.arrival, events), payment.paid) << name_of(payment.charm);
        EXPECT_EQ(acted_in(events).size(), payment.paid != payment.arrival.points ? 1U : 0U) << name_of(payment.charm);
    }
}

TEST(Charms, ThatMultiplyAlsoMultiplyEachOtherAndWhatOthersAdd) {
    Inventory inventory = holding({coin, chilli, glass, lamp});
    Events events;
    EXPECT_EQ(reward_landing(inventory, {.points = 1}, events), (1 + 2) * 2 * 2);
    EXPECT_EQ(reward_wait(inventory, 5, events), 5 * 4 * 2 * 2);
}

/// The landings, counting from 1, that give a heart, out of 32 perfects or 32 plain ones.
std::vector<int> landings_that_give_hearts(Inventory inventory, bool are_perfect) {
    std::vector<int> landings;
    for (int landing = 1; landing <= 32; ++landing) {
        Events events;
        const int before = inventory.hearts;
        reward_landing(inventory, {.streak = are_perfect ? landing : 0}, events);
        if (inventory.hearts > before) {
            landings.push_back(landing);
        }
    }
    return landings;
}

TEST(Charms, GiveHeartsWhenTheirSentencesSayUpToFive) {
    EXPECT_EQ(landings_that_give_hearts(holding({tea}), true), (std::vector{4, 8}));
    EXPECT_EQ(landings_that_give_hearts(holding({tea}), false), std::vector<int>{});
    EXPECT_EQ(landings_that_give_hearts(holding({turtle}), false), (std::vector{15, 30}));
    EXPECT_EQ(landings_that_give_hearts(holding({ember}, 1), true), std::vector{2});
    EXPECT_EQ(landings_that_give_hearts(holding({ember}, 2), true), std::vector<int>{});
}

int hearts_after_gate(Inventory inventory, Charm taken) {
    Events events;
    pass_gate(inventory, taken, events);
    return inventory.hearts;
}

TEST(Gate, GivesAHeartUnlessACharmSaysOtherwise) {
    EXPECT_EQ(hearts_after_gate(holding({}, 2), coin), 3);
    EXPECT_EQ(hearts_after_gate(holding({}, 5), coin), 5);
    EXPECT_EQ(hearts_after_gate(holding({}, 1), peach), 4);
    EXPECT_EQ(hearts_after_gate(holding({peach}, 1), coin), 2);
    EXPECT_EQ(hearts_after_gate(holding({}, 2), glass), 2);
    EXPECT_EQ(hearts_after_gate(holding({glass}, 2), coin), 2);
    EXPECT_EQ(hearts_after_gate(holding({}, 3), crown), 2);
    EXPECT_EQ(hearts_after_gate(holding({}, 1), crown), 1);
}

int hearts_after_misses(Inventory& inventory, const Outlook& outlook, int misses) {
    for (Events events; misses > 0; --misses) {
        pay_for_miss(inventory, outlook, events);
    }
    return inventory.hearts;
}

TEST(Miss, CostsWhatTheCharmsSay) {
    const auto after_two = [](Inventory inventory, const Outlook& outlook) {
        return hearts_after_misses(inventory, outlook, 2);
    };
    EXPECT_EQ(after_two(holding({}), {}), 1);
    EXPECT_EQ(after_two(holding({chilli}), {.is_at_gate = true}), 3);
    EXPECT_EQ(after_two(holding({chilli}), {}), 0);
    EXPECT_EQ(after_two(holding({net}), {.offers_long_shot = true}), 3);
    EXPECT_EQ(after_two(holding({umbrella}), {.is_in_set_piece = true}), 2);
    EXPECT_EQ(after_two(holding({mitten}), {.is_unsteady = true}), 2);
    EXPECT_EQ(after_two(holding({net, umbrella, mitten}), {}), 1);
}

TEST(Miss, IsFreeOnceMoreInTheNextLand) {
    Inventory inventory = holding({umbrella, mitten});
    const Outlook both{.is_in_set_piece = true, .is_unsteady = true};
    EXPECT_EQ(hearts_after_misses(inventory, both, 3), 2);
    Events events;
    pass_gate(inventory, coin, events);
    EXPECT_EQ(hearts_after_misses(inventory, both, 2), 3);
}

} // namespace
} // namespace hopstone
