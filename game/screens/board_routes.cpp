#include "game/screens/board_routes.hpp"

#include "game/screens/career/board_words.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/confirm_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/screens/records/records.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/rerun.hpp"

namespace hopstone {

BoardRoutes::BoardRoutes(const Kit& kit, const Needs& needs)
    : kit_(kit), needs_(needs),
      client_([&host = needs.host](engine::HttpRequest request) { return host.fetch(std::move(request)); }, needs.store,
              needs.executor, needs.folders.data, listeners()) {}

BoardClient::Listeners BoardRoutes::listeners() {
    const auto tell = [this](const Phrase& text) {
        needs_.host.report_error(text);
        needs_.notices.add(text);
    };
    return {
        .run_tried =
            [this, tell](Delivery delivery, const BoardReply& reply) {
                if (delivery == Delivery::taken) {
                    needs_.host.log("board_sent", {{"run", reply.id}, {"score", reply.score}, {"rank", reply.rank}});
                } else if (delivery == Delivery::refused) {
                    tell(words().say("board.run_refused", reply.error));
                } else if (delivery == Delivery::put_off) {
                    tell(put_off_text(reply, words()));
                }
            },
        .named = [this](const std::string& name) { take_name(name); },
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
        needs_.host.report_error(cause);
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
    } else if (own == nullptr) {
        ask_to_join(link);
    } else if (own->site != link.site) {
        ask_to_switch_board(link);
    } else if (!link.token.empty()) {
        ask_to_switch_player(link);
    } else {
        check_and_follow(link);
    }
    kit_.display.refresh();
}

// Only the board knows whether this device has been signed out since it last asked.
void BoardRoutes::check_and_follow(const BoardLink& link) {
    needs_.errands.await(client_.check_membership(), [this, link](const BoardReply& reply) {
        if (reply.status == 401) {
            ask_to_join(link);
        } else {
            needs_.host.log("board_known", {{"site", link.site}});
            open_board();
        }
    });
}

void BoardRoutes::ask_to_switch_board(const BoardLink& link) {
    confirm_signing_out(
        words()["board.title"],
        words().say("board.switching", short_address(client_.membership()->site), short_address(link.site)),
        {"board.switch", [this, link] { ask_to_join(link); }});
}

void BoardRoutes::ask_to_switch_player(const BoardLink& link) {
    needs_.errands.await(client_.owner_of(link), [this, link, own = *client_.membership()](const BoardReply& owner) {
        if (owner.is_success() && owner.id == own.player) {
            ask_to_join(link);
            return;
        }
        // A link that this device has used up, with the reply lost, has no owner and yet still signs it in.
        const Phrase text = owner.is_success() ? words().say("board.becoming", own.name, owner.name)
                                               : words().say("board.becoming_unknown", own.name);
        confirm_signing_out(words()["board.switch_player"], text, {"board.switch", [this, link] { join(link, {}); }});
    });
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
    const auto enter = [this, link](const BoardReply& reply) {
        needs_.host.log("board_joined", {{"site", link.site}, {"name", reply.name}});
        if (link.token.empty()) {
            kit_.stack.pop();
        }
        open_board();
    };
    needs_.errands.await(client_.prepare_to_join(link), [this, link, name, enter](const std::string& token) {
        await(client_.join(link, name, token), enter);
    });
}

bool BoardRoutes::holds_name() const {
    return client_.membership() != nullptr && client_.state() != BoardClient::State::signed_out;
}

void BoardRoutes::take_name(const std::string& name) {
    if (name == kit_.settings.name) {
        return;
    }
    if (!kit_.settings.name.empty()) {
        needs_.notices.add(words().say("board.renamed", name));
    }
    needs_.preferences.change([&](Settings& settings) { settings.name = name; });
    needs_.store.post([name](Store& store) { store.name_unnamed_runs(name); });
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
        await(client_.rename(clean_name(name)), [this](const BoardReply&) { kit_.stack.pop(); });
    };
    kit_.stack.push(board_name_entry(kit_, needs_.host, "board_name", {}, {}, accept));
}

void BoardRoutes::link_device() {
    await(client_.link_device(), [this](const BoardReply& reply) {
        if (const Membership* own = client_.membership()) {
            // A browser lets the clipboard be written only just after a press.
            const std::string link = link_text({.site = own->site, .token = reply.token});
            open_choice(kit_, words()["board.add_device"], words()["board.device_how"],
                        {{"board.copy_link", [this, link] { copy_link(link); }}});
        }
    });
}

void BoardRoutes::copy_link(const std::string& link) {
    copy_text(link, words()["board.link_copied"], needs_.host, needs_.notices, words());
}

void BoardRoutes::ask_to_leave() {
    const auto sign_out = [this] {
        client_.forget();
        close_board();
    };
    const auto ask_to_sign_out = [this, sign_out] {
        confirm_signing_out(words()["board.forget"], words()["board.forgetting"], {"board.forget_confirmed", sign_out});
    };
    open_choice(kit_, words()["board.leave"], words()["board.leaving"],
                {{"board.forget", ask_to_sign_out}, {"board.erase", [this] { ask_to_erase(); }}});
}

void BoardRoutes::ask_to_erase() {
    const auto erase = [this] { await(client_.leave(), [this](const BoardReply&) { close_board(); }); };
    open_confirmation(kit_, words()["board.erase"], words()["board.erasing"], {"board.erase_confirmed", erase});
}

void BoardRoutes::confirm_signing_out(std::string_view title, const Phrase& text, ChoiceScreen::Option go_on) {
    if (!holds_name()) {
        open_confirmation(kit_, title, text, std::move(go_on));
        return;
    }
    // This device's own token makes a link that needs no network, and lasts until it is used.
    const Membership& own = *client_.membership();
    const std::string link = link_text({.site = own.site, .token = own.token});
    const std::string warning =
        std::string(text.view()) + '\n' + std::string(words().say("board.way_back", own.name).view());
    open_confirmation(kit_, title, warning, std::move(go_on),
                      {{"board.copy_own_link", [this, link] { copy_link(link); }}});
}

void BoardRoutes::close_board() {
    kit_.stack.pop();
    needs_.notices.add(words()["board.left"]);
}

} // namespace hopstone
