#include "game/sim/rules/charm_effects.hpp"

namespace hopstone {
namespace {

/// Whether the charm is held and its condition is met. If so, it is announced.
bool acts(const Inventory& inventory, Charm charm, bool is_called_for, Events& events) {
    const bool does_act = is_called_for && inventory.charms.has(charm);
    if (does_act) {
        events.emplace_back(CharmActed{charm});
    }
    return does_act;
}

void give_hearts(Inventory& inventory, int hearts, Events& events) {
    if (inventory.hearts < most_hearts) {
        inventory.hearts = std::min(inventory.hearts + hearts, most_hearts);
        events.emplace_back(HeartGained{});
    }
}

int added_points(const Inventory& inventory, const Arrival& arrival, Events& events) {
    int points = 0;
    const auto add = [&](Charm charm, int worth) { points += acts(inventory, charm, worth > 0, events) ? worth : 0; };
    const bool is_perfect = arrival.streak > 0;
    add(Charm::coin, amount_of(Charm::coin));
    add(Charm::drum, arrival.quick > 0 ? amount_of(Charm::drum) : 0);
    add(Charm::anchor, is_perfect ? 0 : amount_of(Charm::anchor) * arrival.streak_before);
    add(Charm::kite, (amount_of(Charm::kite) - 1) * arrival.long_shot);
    add(Charm::banner, arrival.is_in_set_piece ? amount_of(Charm::banner) : 0);
    add(Charm::purse, arrival.ends_land ? amount_of(Charm::purse) * inventory.hearts : 0);
    add(Charm::needle, is_perfect ? amount_of(Charm::needle) : 0);
    return points;
}

/// Multiplies all points, other charms' too.
int multiplier(const Inventory& inventory, Events& events) {
    int factor = 1;
    factor *= acts(inventory, Charm::chilli, true, events) ? 2 : 1;
    factor *= acts(inventory, Charm::glass, true, events) ? 2 : 1;
    factor *= acts(inventory, Charm::candle, inventory.hearts == 1, events) ? amount_of(Charm::candle) : 1;
    return factor;
}

void earn_hearts(Inventory& inventory, const Arrival& arrival, Events& events) {
    const auto give = [&](Charm charm, bool is_earned) {
        if (acts(inventory, charm, is_earned && inventory.hearts < most_hearts, events)) {
            give_hearts(inventory, 1, events);
        }
    };
    give(Charm::ember, inventory.hearts == 1 && arrival.streak >= amount_of(Charm::ember));
    give(Charm::tea, arrival.streak > 0 && arrival.streak % amount_of(Charm::tea) == 0);
    give(Charm::turtle, inventory.landings_since_miss % amount_of(Charm::turtle) == 0);
}

} // namespace

double mark_scale(const Hand& charms) {
    return (charms.has(Charm::magpie) ? 1.6 : 1) * (charms.has(Charm::needle) ? 0.5 : 1);
}

int reward_landing(Inventory& inventory, const Arrival& arrival, Events& events) {
    const bool is_perfect = arrival.streak > 0;
    acts(inventory, Charm::magpie, is_perfect && arrival.is_off_usual_mark, events);
    int points = arrival.points + added_points(inventory, arrival, events);
    points *= acts(inventory, Charm::crown, is_perfect, events) ? amount_of(Charm::crown) : 1;
    points *= multiplier(inventory, events);
    ++inventory.landings_since_miss;
    earn_hearts(inventory, arrival, events);
    return points;
}

int reward_wait(const Inventory& inventory, int prize, Events& events) {
    const int points = prize * (acts(inventory, Charm::lamp, true, events) ? amount_of(Charm::lamp) : 1);
    return points * multiplier(inventory, events);
}

void pass_gate(Inventory& inventory, Charm taken, Events& events) {
    inventory.charms.add(taken);
    inventory.is_umbrella_spent = inventory.is_mitten_spent = false;
    events.emplace_back(CharmTaken{taken});
    if (!inventory.charms.has(Charm::glass)) {
        give_hearts(inventory, 1, events);
    }
    if (acts(inventory, Charm::peach, taken == Charm::peach, events)) {
        give_hearts(inventory, amount_of(Charm::peach), events);
    }
    if (taken == Charm::crown) {
        inventory.hearts = std::max(inventory.hearts - 2, 1);
    }
}

void pay_for_miss(Inventory& inventory, const Outlook& outlook, Events& events) {
    if (outlook.is_at_gate) {
        return;
    }
    inventory.landings_since_miss = 0;
    if (acts(inventory, Charm::net, outlook.offers_long_shot, events)) {
        return;
    }
    if (acts(inventory, Charm::mitten, outlook.is_unsteady && !inventory.is_mitten_spent, events)) {
        inventory.is_mitten_spent = true;
    } else if (acts(inventory, Charm::umbrella, outlook.is_in_set_piece && !inventory.is_umbrella_spent, events)) {
        inventory.is_umbrella_spent = true;
    } else {
        inventory.hearts = std::max(inventory.hearts - (acts(inventory, Charm::chilli, true, events) ? 2 : 1), 0);
    }
}

} // namespace hopstone
