#include "game/features/rooms/room_options.hpp"

#include "game/features/rooms/guest_art.hpp"
#include "game/features/rooms/room_widgets.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/handover.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

Widget switch_row(std::string_view key, bool is_on, const Words& words, ui::Action activate) {
    return ui::toggle(id_of_key(key), words[key], is_on, words[is_on ? "settings.on" : "settings.off"],
                      std::move(activate));
}

class RoomOptions final : public MenuScreen {
public:
    RoomOptions(Ui& ui, Host& host, RoomClient& client, std::function<void()> leave)
        : MenuScreen(ui, "room_options"), host_(host), client_(client), leave_(std::move(leave)) {}

private:
    Widget describe() override {
        const bool is_locked = client_.room().is_locked;
        Widget body = ui::column(invitation(client_, 140, words()), playing_toggle(client_, words()));
        if (client_.is_host()) {
            body.add(
                switch_row("room.lock", is_locked, words(), [this, is_locked] { client_.set_locked(!is_locked); }));
        }
        body.add(guest_grid(ui_, client_, 3));
        const auto copy = [this] { copy_text(client_.seat().link(), words()["room.link_copied"], host_, ui_); };
        const auto leave = [this] {
            ui_.screens().pop();
            leave_();
        };
        return page({.header = header(words().say("room.title", client_.seat().code)),
                     .body = std::move(body),
                     .footer = ui::equal_row(button("room.copy_link", copy), button("room.leave", leave))});
    }

    Host& host_;
    RoomClient& client_;
    std::function<void()> leave_;
};

} // namespace

Widget playing_toggle(RoomClient& client, const Words& words) {
    const RoomState& room = client.room();
    const Guest* own = room.guest_numbered(client.own_id());
    const bool is_between_games = room.stage == RoomState::Stage::lobby || room.stage == RoomState::Stage::over;
    if (own == nullptr || (own->hearts > 0 && !is_between_games)) {
        return {};
    }
    return switch_row("room.playing", !own->watches, words,
                      [&client, watches = own->watches] { client.set_watching(!watches); });
}

Widget guest_grid(Ui& ui, RoomClient& client, std::size_t columns) {
    const Words& words = ui.words();
    Widget grid = ui::grid(columns).spaced(space::tight);
    for (const Guest& guest : client.room().guests) {
        const Phrase role = side_by_side(guest.id == client.room().host ? words["room.host"] : "",
                                         guest.watches ? words["room.watching"] : "");
        Widget about = ui::column(ui::strong(shortened(guest.name, 12), type_size::small)
                                      .with_ink(guest.id == client.own_id() ? Ink::highlight : Ink::text),
                                  ui::note(role));
        Widget chip = ui::row(guest_portrait(guest, 12), std::move(about).spaced(0).grown().placed(Place::centre));
        const auto ask = [&ui, &client, guest] {
            open_confirmation(ui, guest.name, ui.words()["room.removing"],
                              {"room.remove", [&client, id = guest.id] { client.remove(id); }});
        };
        const bool can_remove = client.is_host() && guest.id != client.own_id();
        grid.add(can_remove ? ui::tile(fmt::format("guest_{}", guest.id), std::move(chip), ask)
                            : std::move(chip).padded({space::inset, space::gap}));
    }
    return grid;
}

void open_room_options(Ui& ui, Host& host, RoomClient& client, std::function<void()> leave) {
    ui.screens().push(std::make_unique<RoomOptions>(ui, host, client, std::move(leave)));
}

} // namespace hopstone
