#include "game/features/rooms/room_screen.hpp"

#include "game/features/rooms/room_hud.hpp"
#include "game/features/rooms/room_options.hpp"
#include "game/features/rooms/room_widgets.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {
namespace {

class RoomScreen final : public MenuScreen {
public:
    RoomScreen(Ui& ui, Host& host, RoomConnection& connection, RoomEntrance entrance)
        : MenuScreen(ui, "room"), host_(host), entrance_(std::move(entrance)),
          visit_(ui, host, connection, entrance_.seat, entrance_.guest) {}

    [[nodiscard]] bool is_scene() const override { return true; }
    [[nodiscard]] bool animated() const override { return true; }
    [[nodiscard]] bool is_in_play() const override { return visit_.showing() == Showing::aiming; }

    [[nodiscard]] bool takes_jumps() const override {
        const bool is_between_rounds = visit_.showing() == Showing::flights || visit_.showing() == Showing::standings;
        return is_in_round() && visit_.is_playing() && !is_between_rounds;
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        let_go();
    }

    void handle(const InputEvent& event) override {
        refresh();
        if (event.type == InputEvent::Type::interrupt) {
            let_go();
        }
        const bool is_on_a_button = event.presses(engine::pointer_button) && menu_.control_at(event.value) != nullptr;
        if (!is_in_round() || is_on_a_button) {
            MenuScreen::handle(event);
            return;
        }
        const Input input{.time = event.time,
                          .edge = controls_.read(event, ui_.settings(), std::nullopt),
                          .wheel = event.type == InputEvent::Type::wheel ? static_cast<int>(event.value.y) : 0};
        if (engine::goes_back(event) || (input.edge && input.edge->presses(Control::pause))) {
            open_options();
            return;
        }
        visit_.take(input);
        if (event.type == InputEvent::Type::move || (event.type == InputEvent::Type::release && is_of_pointer(event))) {
            MenuScreen::handle(event);
        }
    }

private:
    using Showing = RoomVisit::Showing;

    [[nodiscard]] const RoomState& room() const { return visit_.client().room(); }

    [[nodiscard]] bool is_in_round() const {
        return !room().ending && visit_.showing() != Showing::lobby && visit_.showing() != Showing::podium;
    }

    void let_go() {
        visit_.let_go();
        controls_.release_all();
    }

    /// The part of the window that the standings leave, in pixels.
    [[nodiscard]] Bounds open_area() const {
        Bounds open{{0, 0}, ui_.display().pixels};
        const Widget* panel = menu_.find("panel");
        if (panel != nullptr && open.size().x > open.size().y) {
            open.max.x = std::max(panel->geometry.box.min.x, open.max.x / 3);
        } else if (panel != nullptr) {
            open.min.y = std::min(panel->geometry.box.max.y, open.max.y / 2);
        }
        return open;
    }

    void advance(double now) override {
        const Showing before = visit_.showing();
        visit_.update(now, open_area());
        celebration_.update(now);
        if (visit_.showing() != before) {
            // The keys charge the ball in a round, and a press that was meant for that must not begin a rematch.
            menu_.clear_focus();
        }
        if (visit_.showing() == Showing::podium && before != Showing::podium) {
            ui_.screens().ignore_second_click();
            celebration_.start();
        }
        if (room().ending && !has_left_) {
            give_up_seat();
            ui_.redraw();
        }
    }

    void draw_beneath(DrawList& list) const override {
        visit_.draw(list);
        if (is_in_round() && is_on_top()) {
            for (const char* id : {"progress", "options"}) {
                if (const Widget* widget = menu_.find(id)) {
                    reserve(Pen(list), widget->geometry.box);
                }
            }
            hud_.draw(list, open_area());
        }
        celebration_.draw(list);
    }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            room().ending ? ui_.leave_match() : ask_to_leave();
        } else {
            MenuScreen::handle_rest(event);
        }
    }

    void give_up_seat() {
        has_left_ = true;
        entrance_.forget_seat();
        entrance_.server.reset();
        host_.log("room_left", {{"code", entrance_.seat.code}});
    }

    void ask_to_leave() {
        const auto leave = [this] {
            if (!has_left_) {
                visit_.client().remove(entrance_.guest);
                give_up_seat();
            }
            ui_.leave_match();
        };
        open_confirmation(ui_, words().say("room.title", entrance_.seat.code),
                          words()[entrance_.server ? "room.leaving_closes" : "room.leaving"], {"room.leave", leave});
    }

    void open_options() {
        open_room_options(ui_, host_, visit_.client(), [this] { ask_to_leave(); });
    }

    Widget options_button(Skin skin) {
        return ui::icon_button(
                   "options", words()["room.options"], icon(Icon::more), [this] { open_options(); }, skin)
            .focused_first(engine::FirstFocus::avoided);
    }

    /// The host's button, or else whom everyone is waiting for.
    Widget start_or_wait(std::string_view key) {
        const Guest* host = room().guest_numbered(room().host);
        if (visit_.client().is_out_of_touch()) {
            return ui::strong(words()["room.reconnecting"]).centred();
        }
        if (visit_.client().is_host()) {
            return primary(key, [this] { visit_.client().start(); }).focused_first();
        }
        return host != nullptr ? ui::text(words().say("room.waiting_for", host->name)).centred() : Widget{};
    }

    Widget describe_serving() const {
        if (!entrance_.server) {
            return {};
        }
        return ui::column(ui::note(words().say("room.serving", entrance_.server->site)),
                          entrance_.server->has_page ? Widget{}
                                                     : ui::note(words()["room.no_page"]).with_ink(Ink::highlight))
            .spaced(space::tight);
    }

    Widget describe_lobby() {
        const Vec2 size = page_size();
        const bool is_wide = size.x >= 620;
        const bool is_roomy = is_big_screen(size) && size.y >= 560;
        const auto players = std::ranges::count(room().guests, false, &Guest::watches);
        Widget invite = ui::column(invitation(visit_.client(), is_roomy ? 232 : 140, words()), describe_serving(),
                                   playing_toggle(visit_.client(), words()));
        Widget guests = ui::column(ui::strong(words().say("room.players", players)),
                                   guest_grid(ui_, visit_.client(), is_wide && size.x >= 1000 ? 3 : 2));
        Widget back = ui::icon_button("back", words()["menu.back"], icon(Icon::back), [this] { ask_to_leave(); });
        PageParts parts{.header = ui::row(std::move(back).focused_first(engine::FirstFocus::avoided),
                                          ui::heading(words().say("room.title", entrance_.seat.code)).grown(),
                                          options_button(Skin::link)),
                        .footer = start_or_wait("room.start"),
                        .width = 1040};
        parts.body = is_wide ? ui::row(std::move(invite).with_width(is_roomy ? 400 : 300), std::move(guests).grown())
                                   .spaced(space::margin)
                             : ui::column(std::move(invite), std::move(guests));
        return page(std::move(parts));
    }

    Widget describe_progress() const {
        const auto still_in = std::ranges::count_if(visit_.ranked(), [](const Guest& one) { return one.hearts > 0; });
        const Phrase title =
            room().round > 0 ? words().say("room.round", room().round) : Phrase(words()["room.get_ready"]);
        const bool is_small = !is_big_screen(page_size());
        return ui::column(
                   ui::heading(title, is_small ? type_size::title : type_size::figure).with_ink(Ink::on_backdrop),
                   ui::text(words().say("room.still_in", still_in, visit_.ranked().size()),
                            is_small ? type_size::small : type_size::large)
                       .with_ink(Ink::on_backdrop))
            .spaced(0);
    }

    Widget describe_launch_button() {
        if (charge_style_of(ui_.settings()) != ChargeStyle::notches || visit_.showing() != Showing::aiming) {
            return {};
        }
        const auto launch = [this] {
            visit_.take(
                {.time = static_cast<Millis>(ui_.display().now), .edge = Edge{Control::launch, Edge::Kind::press}});
        };
        return button("control.launch", launch, Skin::floating).placed(Place::start);
    }

    Widget describe_round() {
        constexpr double qr_side = 152;
        const Vec2 size = page_size();
        const bool is_large = is_big_screen(size);
        const double margin = is_large ? space::margin : space::gap;
        Widget top = ui::row(describe_progress().with_id("progress"), ui::spacer(),
                             options_button(Skin::floating).placed(Place::start));
        if (size.x <= size.y) {
            Widget panel = standings(visit_.ranked(), entrance_.guest, 3, is_large, words());
            return ui::column(std::move(top),
                              std::move(panel).with_id("panel").padded({space::gap, space::gap}).with_skin(Skin::card),
                              ui::spacer(), describe_launch_button())
                .padded({margin, margin});
        }
        const bool invites = is_large && !room().is_locked;
        const double room_for_rows = size.y - 4 * margin - (invites ? qr_side + space::gap : 0);
        const auto rows = static_cast<std::size_t>(std::max(room_for_rows / (is_large ? 38 : 27), 1.0));
        Widget panel =
            ui::column(ui::list("rows", standings(visit_.ranked(), entrance_.guest, rows, is_large, words())).grown(),
                       invites ? invitation(visit_.client(), qr_side, words()) : Widget{});
        return ui::row(ui::column(std::move(top), ui::spacer(), describe_launch_button()).grown(),
                       std::move(panel)
                           .with_id("panel")
                           .with_width(is_large ? 336 : 232)
                           .padded(Vec2{is_large ? space::inset : space::gap})
                           .with_skin(Skin::card))
            .padded({margin, margin});
    }

    Widget describe_podium() {
        const bool is_small = is_page_full(page_size());
        const Guest* winner = room().guest_numbered(room().winner);
        const auto own = std::ranges::find(visit_.ranked(), entrance_.guest, &Guest::id);
        Widget body = ui::column(podium(visit_.ranked(), page_size().y < 440 ? 18 : 30, words()));
        if (own != visit_.ranked().end()) {
            body.add(ui::text(words().say("room.your_place", own - visit_.ranked().begin() + 1, visit_.ranked().size(),
                                          own->points))
                         .centred());
        }
        body.add(ui::note(wins_text(room().guests, words()), type_size::body).centred());
        body.add(standings(visit_.ranked(), entrance_.guest, most_room_players, false, words()));
        const Phrase title =
            winner != nullptr ? words().say("party.wins", winner->name) : Phrase(words()["room.podium"]);
        Widget lesser = ui::equal_row(link("room.options", [this] { open_options(); }),
                                      link("room.leave", [this] { ask_to_leave(); }));
        return page(
            {.header =
                 ui::heading(title, is_small ? type_size::title : type_size::figure).with_ink(Ink::highlight).centred(),
             .body = std::move(body),
             .footer = ui::column(start_or_wait("party.rematch"), std::move(lesser)).spaced(space::tight)});
    }

    Widget describe_ending(RoomState::Ending ending) {
        static constexpr std::array keys{"room.ended", "room.server_stopped", "room.status_403"};
        return dialog_frame(ui::column(ui::heading(words().say("room.title", entrance_.seat.code)),
                                       ui::text(words()[keys.at(static_cast<std::size_t>(ending))])),
                            primary("menu.back", [this] { ui_.leave_match(); }));
    }

    Widget describe() override {
        // This screen is the scene, so it is drawn beneath any page that opens over it.
        if (!is_on_top() && ui_.screens().top() != nullptr && !ui_.screens().top()->is_dialog()) {
            return {};
        }
        if (const std::optional<RoomState::Ending> ending = room().ending) {
            return describe_ending(*ending);
        }
        if (visit_.showing() == Showing::lobby) {
            return describe_lobby();
        }
        return visit_.showing() == Showing::podium ? describe_podium() : describe_round();
    }

    Host& host_;
    RoomEntrance entrance_;
    RoomVisit visit_;
    RoomHud hud_{ui_, visit_};
    Controls controls_;
    Celebration celebration_{ui_};
    bool has_left_ = false;
};

} // namespace

std::unique_ptr<engine::Screen> room_screen(Ui& ui, Host& host, RoomConnection& connection, RoomEntrance entrance) {
    return std::make_unique<RoomScreen>(ui, host, connection, std::move(entrance));
}

} // namespace hopstone
