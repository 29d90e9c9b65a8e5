#include "game/features/rooms/room_widgets.hpp"

#include "engine/core/text.hpp"
#include "game/features/rooms/guest_art.hpp"
#include "game/ui/faults.hpp"
#include "game/view/art/charm_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr std::size_t longest_name_in_row = 9;

Widget hearts_of(const Guest& guest, double radius) {
    const auto paint = [hearts = guest.hearts, radius](const Pen& pen, Vec2 size, const Theme& theme) {
        for (int heart = 0; heart < room_hearts; ++heart) {
            const Pen place = pen.at({radius * (1.15 + 2.3 * heart), size.y / 2}).scaled({radius, -radius});
            if (heart < hearts) {
                draw_heart(place, palette::ball);
            } else {
                place.ring({0, 0}, {0.35, 0.35}, theme.quiet, 0.15);
            }
        }
    };
    return ui::picture({2.3 * radius * room_hearts, 2 * radius}, paint);
}

/// Capitals and ideographs are about half as wide again, so fewer of them fit.
Phrase name_for_row(std::string_view name) {
    std::size_t wide = 0;
    for (std::string_view rest = engine::first_characters(name, longest_name_in_row); !rest.empty();) {
        const char32_t character = engine::take_character(rest);
        wide += (character >= 'A' && character <= 'Z') || character >= U'⺀' ? 1 : 0;
    }
    return shortened(name, longest_name_in_row - wide / 3);
}

Widget standings_row(const Guest& guest, std::size_t place, bool is_own, bool is_large, const Words& words) {
    const double size = is_large ? type_size::large : type_size::small;
    const Ink ink = guest.hearts > 0 ? Ink::text : Ink::quiet;
    const bool leads = place == 1 && guest.points > 0;
    Widget lives = guest.hearts > 0 ? hearts_of(guest, is_large ? 8 : 5.5) : ui::note(words["room.out"]).unbroken();
    Widget row = ui::row(
        ui::note(Phrase::format("{}", place)).centred().with_width(place < 100 ? 20 : 28).placed(Place::centre),
        guest_portrait(guest, is_large ? 14 : 9),
        ui::strong(name_for_row(guest.name), size).with_ink(leads ? Ink::highlight : ink).grown().placed(Place::centre),
        std::move(lives).placed(Place::centre),
        ui::strong(Phrase::format("{}", guest.points), size)
            .with_ink(guest.hearts > 0 ? Ink::highlight : Ink::quiet)
            .aligned(Align::right)
            .with_width(1.9 * size)
            .placed(Place::centre));
    return std::move(row)
        .spaced(space::tight)
        .padded({space::tight, 1})
        .with_skin(is_own ? Skin::tile : Skin::none)
        .labelled(words.say("room.standing", place, guest.name, guest.hearts, guest.points));
}

Widget podium_step(const Guest& guest, std::size_t place, double radius) {
    static constexpr std::array metals{palette::gold, engine::rgb(0xccd6e6), engine::rgb(0xd9915a)};
    const double height = radius * (2.2 - 0.5 * static_cast<double>(place));
    const auto paint = [place](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
        pen.box({{0, 0}, size}, metals.at(place), 6);
        engine::write(pen, Phrase::format("{}", place + 1), size / 2.0,
                      {type_size::large, palette::plum, Weight::bold, Align::centre});
    };
    return ui::column(ui::spacer(), ui::strong(shortened(guest.name, longest_name_in_row)).centred(),
                      guest_portrait(guest, place == 0 ? 1.25 * radius : radius),
                      ui::picture({3 * radius, height}, paint))
        .spaced(2);
}

} // namespace

Widget invitation(const RoomClient& client, double side, const Words& words) {
    const bool is_large = side > 140;
    Widget letters = ui::column(
        ui::note(words[client.room().is_locked ? "room.locked" : "room.scan"]).centred(),
        ui::heading(client.seat().code, is_large ? type_size::figure : type_size::title).centred().unbroken());
    return ui::row(qr_code(client.seat().link(), side).with_id("qr_code").labelled(client.seat().link()),
                   std::move(letters).spaced(0).placed(Place::centre).grown())
        .packed(Place::centre);
}

Widget standings(std::span<const Guest> ranked, int own_id, std::size_t rows, bool is_large, const Words& words) {
    const auto own = static_cast<std::size_t>(std::ranges::find(ranked, own_id, &Guest::id) - ranked.begin());
    Widget list = ui::column().spaced(2).with_id("standings");
    for (std::size_t row = 0; row < std::min(rows, ranked.size()); ++row) {
        const std::size_t place = row + 1 == rows && own > row && own < ranked.size() ? own : row;
        list.add(standings_row(ranked[place], place + 1, place == own, is_large, words));
    }
    return list;
}

Widget podium(std::span<const Guest> ranked, double radius, const Words& words) {
    Widget steps = ui::row().spaced(space::tight).packed(Place::centre).labelled(words["room.podium"]);
    for (const std::size_t place : {1U, 0U, 2U}) {
        if (place < ranked.size()) {
            steps.add(podium_step(ranked[place], place, radius).grown().at_most_wide(5 * radius));
        }
    }
    return steps;
}

Phrase wins_text(std::span<const Guest> guests, const Words& words) {
    constexpr std::size_t most_named = 4;
    std::vector<Guest> winners;
    std::ranges::copy_if(guests, std::back_inserter(winners), [](const Guest& guest) { return guest.wins > 0; });
    std::ranges::stable_sort(winners, std::greater{}, &Guest::wins);
    Phrase list;
    for (const Guest& winner : std::span(winners).first(std::min(winners.size(), most_named))) {
        list = side_by_side(list,
                            Phrase::format("{} {}", shortened(winner.name, longest_name_in_row).view(), winner.wins));
    }
    return winners.empty() ? Phrase{} : words.say("room.wins_tonight", list);
}

Phrase out_text(std::span<const Guest> guests, int round, const Words& words) {
    constexpr int most_named = 4;
    Phrase names;
    int count = 0;
    for (const Guest& guest : guests) {
        count += guest.out_in == round ? 1 : 0;
        if (guest.out_in == round && count <= most_named) {
            names = side_by_side(names, shortened(guest.name, longest_name_in_row));
        }
    }
    if (count > most_named) {
        return words.say("room.went_out_and_more", count - most_named, names);
    }
    return count > 0 ? words.say("room.went_out", names) : Phrase{};
}

Phrase room_failure_text(const RoomReply& reply, const Words& words) {
    if (reply.status == 0) {
        return words.say("room.no_answer", cause_text(reply.error, words));
    }
    const Phrase key = Phrase::format("room.status_{}", reply.status);
    return words.has(key) ? Phrase(words[key]) : words.say("room.says", cause_text(reply.error, words));
}

} // namespace hopstone
