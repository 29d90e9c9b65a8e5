#include "game/screens/board_routes.hpp"

#include "game/modes/player_name.hpp"
#include "game/screens/career/board_words.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/screens/records/records.hpp"
#include "game/sharing/rerun.hpp"

namespace hopstone {

BoardRoutes::BoardRoutes(const Kit& kit, const Needs& needs)
    : kit_(kit), needs_(needs),
      client_([&host = needs.host](engine::HttpRequest request) { return host.fetch(std::move(request)); },
              needs.archive, needs.executor, needs.folders.data, listeners()) {}

BoardClient::Listeners BoardRoutes::listeners() {
    const auto tell = [this](const Phrase& text) {
        needs_.host.complain(text);
        needs_.notices.add(text);
    };
    return {
        .run_taken =
            [this](const BoardReply& reply) {
                needs_.host.log("board_sent", {{"run", reply.id}, {"score", reply.score}, {"rank", reply.rank}});
            },
        .run_refused = [this, tell](const BoardReply& reply) { tell(words().say("board.run_refused", reply.error)); },
        .table_read =
            [this](BoardTab tab, const std::vector<BoardRow>& rows) {
                needs_.host.log("board_table", {{"table", board_tab_names.at(static_cast<std::size_t>(tab))},
                                                {"rows", static_cast<std::int64_t>(rows.size())},
                                                {"leader", rows.empty() ? std::string_view() : rows.front().name}});
            },
        .file_failed =
            [this, tell](const std::string& cause) {
                tell(words().say("board.file_failed", engine::printable(cause)));
            }};
}

void BoardRoutes::update() {
    if (client_.update(kit_.display.now)) {
        kit_.display.refresh();
    }
    if (early_link_ && client_.has_read_membership()) {
        follow(*std::exchange(early_link_, std::nullopt));
    }
}

void BoardRoutes::await(const BoardAnswer& answer, std::function<void(const BoardReply&)> then) {
    needs_.errands.await(answer, [this, then = std::move(then)](const BoardReply& reply) {
        if (reply.is_success()) {
            then(reply);
            return;
        }
        const Phrase cause = board_failure_text(reply, words());
        needs_.host.complain(cause);
        open_choice(kit_, words()["board.title"], cause, {});
    });
}

void BoardRoutes::open_board() {
    if (client_.membership() == nullptr) {
        open_choice(kit_, words()["board.title"], words()["board.how"], {});
        return;
    }
    kit_.stack.push(
        board_screen(kit_, client_, {[this](const BoardRow& row) { offer_run(row); }, [this] { open_account(); }}));
}

void BoardRoutes::follow(const BoardLink& link) {
    const Membership* own = client_.membership();
    if (!client_.has_read_membership()) {
        early_link_ = link;
    } else if (own != nullptr && own->site != link.site) {
        open_choice(kit_, words()["board.title"],
                    words().say("board.switching", short_address(own->site), short_address(link.site)),
                    {{"board.switch", [this, link] { ask_to_join(link); }}});
    } else if (own != nullptr && link.token.empty() && client_.state() != BoardClient::State::signed_out) {
        open_board();
    } else {
        ask_to_join(link);
    }
    kit_.display.refresh();
}

void BoardRoutes::ask_to_join(const BoardLink& link) {
    const Phrase note = words().say("board_join.note", short_address(link.site));
    needs_.host.log("board_link", {{"site", link.site}});
    if (link.token.empty()) {
        kit_.stack.push(board_name_entry(kit_, needs_.host, "board_join", note, kit_.settings.name,
                                         [this, link](const std::string& name) { join(link, clean_name(name)); }));
    } else {
        open_choice(kit_, words()["board_join.title"], note, {{"board_join.accept", [this, link] { join(link, {}); }}});
    }
}

void BoardRoutes::join(const BoardLink& link, const std::string& name) {
    await(client_.join(link, name), [this, link](const BoardReply& reply) {
        needs_.host.log("board_joined", {{"site", link.site}, {"name", reply.name}});
        if (kit_.settings.name.empty()) {
            needs_.preferences.change([&](Settings& settings) { settings.name = reply.name; });
        }
        if (link.token.empty()) {
            kit_.stack.pop();
        }
        open_board();
    });
}

void BoardRoutes::offer_run(const BoardRow& row) {
    const bool is_own = client_.membership() != nullptr && row.player == client_.membership()->player;
    await(client_.fetch_run(row.run), [this, is_own](const BoardReply& reply) {
        const Challenge challenge = parse_challenge(reply.challenge);
        const auto rerun = std::make_shared<Rerun>(challenge);
        needs_.errands.await(
            needs_.executor.run_in_slices(engine::Lane::preparing, rerun),
            [this, is_own](const auto& replay) { offer_replay(kit_, needs_.navigator, replay, is_own); },
            [rerun] { return rerun->progress(); });
    });
}

void BoardRoutes::open_account() {
    if (const Membership* own = client_.membership()) {
        open_choice(kit_, own->name, short_address(own->site),
                    {{"board.rename", [this] { ask_for_new_name(); }},
                     {"board.add_device", [this] { link_device(); }},
                     {"board.leave", [this] { ask_to_leave(); }}});
    }
}

void BoardRoutes::ask_for_new_name() {
    const auto accept = [this](const std::string& name) {
        await(client_.rename(clean_name(name)), [this](const BoardReply&) {
            kit_.stack.pop();
            for (std::size_t tab = 0; tab < board_tab_names.size(); ++tab) {
                client_.refresh(static_cast<BoardTab>(tab));
            }
        });
    };
    kit_.stack.push(board_name_entry(kit_, needs_.host, "board_name", {}, {}, accept));
}

void BoardRoutes::link_device() {
    await(client_.link_device(), [this](const BoardReply& reply) {
        if (const Membership* own = client_.membership()) {
            // A browser lets the clipboard be written only just after a press.
            const std::string link = link_text({.site = own->site, .token = reply.token});
            open_choice(kit_, words()["board.add_device"], words()["board.device_how"],
                        {{"board.copy_link", [this, link] {
                              needs_.host.copy(link);
                              needs_.notices.add(words()["board.link_copied"]);
                          }}});
        }
    });
}

void BoardRoutes::ask_to_leave() {
    const auto close = [this] {
        kit_.stack.pop();
        needs_.notices.add(words()["board.left"]);
    };
    open_choice(kit_, words()["board.leave"], words()["board.leaving"],
                {{"board.forget",
                  [this, close] {
                      client_.forget();
                      close();
                  }},
                 {"board.erase", [this, close] { await(client_.leave(), [close](const BoardReply&) { close(); }); }}});
}

} // namespace hopstone
