#include "game/features/rooms/rooms.hpp"

#include "game/features/rooms/room_screen.hpp"
#include "game/features/rooms/room_widgets.hpp"
#include "game/files/secret_file.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/text_entry.hpp"

#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

/// The game chooses the token, so that after a lost reply the next try finds the same seat.
std::string seat_form(const std::string& token, std::string_view name, BallId ball) {
    nlohmann::json form{{"token", token}, {"ball", name_of(ball)}, {"watch", false}};
    if (!name.empty()) {
        form["name"] = name;
    }
    return form.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

Rooms::Rooms(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
             OwnBoard board)
    : ui_(ui), host_(host), executor_(executor), folders_(folders), loading_(loading), board_(std::move(board)),
      connection_(std::bind_front(&Host::fetch, &host), executor) {}

void Rooms::tell(std::string_view text) {
    open_choice(ui_, ui_.words()["room.name"], text, {});
}

void Rooms::keep(const std::optional<Seat>& seat) {
    executor_.run(engine::Lane::files, [folder = folders_.data, seat] { save_seat(folder, seat); });
}

void Rooms::enter(const Seat& seat, int guest, std::shared_ptr<const RoomServer> server) {
    // A server of the game's own ends with the game, and its seats with it.
    keep(server ? std::nullopt : std::optional(seat));
    host_.log("room_joined", {{"code", seat.code}, {"link", seat.link()}, {"id", guest}});
    const auto forget = [this] { keep(std::nullopt); };
    ui_.begin_match(room_screen(ui_, host_, connection_, {seat, guest, std::move(server), forget}));
}

void Rooms::return_or(const std::optional<BoardLink>& link, const std::function<void()>& otherwise) {
    const auto try_seat = [this, link, otherwise](const std::optional<Seat>& seat) {
        if (!seat || (link && link_text(*link) != seat->link())) {
            otherwise();
            return;
        }
        const auto take = [this, link, otherwise, seat = *seat](const RoomReply& reply) {
            if (reply.guest > 0) {
                enter(seat, reply.guest);
            } else if (link && (reply.status == 0 || reply.status == 403)) {
                tell(room_failure_text(reply, ui_.words()));
            } else {
                keep(std::nullopt);
                otherwise();
            }
        };
        const std::string form = seat_form(seat->token, {}, ui_.looks().ball);
        loading_.wait_for(connection_.call({"POST", seat->url_of("guests"), {}, form}), take);
    };
    loading_.wait_for(executor_.run(engine::Lane::files, [folder = folders_.data] { return load_seat(folder); }),
                      try_seat);
}

void Rooms::host_room() {
    return_or(std::nullopt, [this] {
        if (const std::optional<BoardLink> board = board_()) {
            open_room(board->site, board->token, nullptr);
        } else {
            start_server();
        }
    });
}

void Rooms::start_server() {
    const auto started = executor_.run(engine::Lane::files, [&host = host_] { return host.start_room_server(); });
    loading_.wait_for(started, [this](const std::shared_ptr<const RoomServer>& server) {
        if (server) {
            open_room(server->site, server->token, server);
        } else {
            tell(ui_.words()["room.no_server"]);
        }
    });
}

void Rooms::open_room(const std::string& site, const std::string& token,
                      const std::shared_ptr<const RoomServer>& server) {
    // A board knows its member's name.
    std::string name;
    if (server) {
        name = ui_.settings().name.empty() ? ui_.words().in("outfit", name_of(ui_.looks().ball)) : ui_.settings().name;
    }
    const std::string own_token = random_token();
    const auto take = [this, site, own_token, server](const RoomReply& reply) {
        if (reply.guest > 0) {
            enter({site, reply.code, own_token}, reply.guest, server);
        } else if (reply.status == 404 || reply.status == 405) {
            tell(ui_.words()["room.old_board"]);
        } else {
            tell(room_failure_text(reply, ui_.words()));
        }
    };
    loading_.wait_for(
        connection_.call({"POST", site + "api/v1/rooms", token, seat_form(own_token, name, ui_.looks().ball)}), take);
}

void Rooms::ask_for_code() {
    constexpr std::size_t longest_link = 400;
    return_or(std::nullopt, [this] {
        const auto accept = [this](const std::string& text) { take_code(text); };
        const auto read_paste = [this](const std::string& pasted) -> std::optional<std::string> {
            const std::optional<BoardLink> link = board_link_in(pasted);
            if (link) {
                ui_.go(route::JoinBoard{*link});
            }
            return link ? std::nullopt : std::optional(std::string(engine::trimmed(pasted)));
        };
        open_text_entry(ui_, host_, {"room_code", room_code_letters, longest_link, accept, read_paste}, {});
    });
}

void Rooms::take_code(const std::string& text) {
    const std::optional<std::string> code = room_code_in(text);
    std::optional<std::string> site;
    if (const std::optional<BoardLink> board = board_()) {
        site = board->site;
    } else if (Browser* browser = host_.browser()) {
        site = board_site_in(browser->address());
    }
    if (const std::optional<BoardLink> link = board_link_in(text)) {
        ui_.go(route::JoinBoard{*link});
    } else if (code && site) {
        follow({.site = *site, .room = *code});
    } else {
        tell(ui_.words()[code ? "room.needs_link" : "room.not_a_code"]);
    }
}

void Rooms::follow(const BoardLink& link) {
    return_or(link, [this, link] { ask_for_name(link); });
}

void Rooms::ask_for_name(const BoardLink& link) {
    const Seat seat{link.site, link.room, random_token()};
    TextForm form = name_form("room_join", [this, seat](const std::string& name) { join(seat, name); });
    form.title = ui_.words().say("room.title", link.room).view();
    host_.log("room_link", {{"site", link.site}, {"code", link.room}});
    open_text_entry(ui_, host_, form, ui_.settings().name);
}

void Rooms::join(const Seat& seat, const std::string& name) {
    if (name.empty()) {
        ui_.notify(ui_.words()["room.needs_name"]);
        return;
    }
    keep(seat);
    const auto take = [this, seat](const RoomReply& reply) {
        if (reply.guest > 0) {
            enter(seat, reply.guest);
        } else {
            tell(reply.status == 409 ? Phrase(ui_.words()["room.name_taken"]) : room_failure_text(reply, ui_.words()));
        }
    };
    loading_.wait_for(
        connection_.call({"POST", seat.url_of("guests"), {}, seat_form(seat.token, name, ui_.looks().ball)}), take);
}

} // namespace hopstone
