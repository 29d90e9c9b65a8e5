#include "game/features/friends/friends.hpp"

#include "game/sim/sharing/rerun.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/text_entry.hpp"

namespace hopstone {
namespace {

/// Why a board did not do what it was asked.
Phrase board_failure_text(const BoardReply& reply, const Words& words) {
    if (reply.status == 0) {
        return words.say("board.no_answer", cause_text(reply.error, words));
    }
    const Phrase key = Phrase::format("board.status_{}", reply.status);
    return words.has(key) ? Phrase(words[key]) : words.say("board.says", cause_text(reply.error, words));
}

/// A browser lets a page on https ask nothing of a plain http address, unless that is on the same machine.
bool is_blocked_by_browser(std::string_view page, std::string_view board) {
    constexpr std::array<std::string_view, 3> own_machine{"http://localhost", "http://127.0.0.1", "http://[::1]"};
    const auto is_at = [board](std::string_view start) {
        return board.starts_with(start) && board.find_first_of(":/", start.size()) == start.size();
    };
    return page.starts_with("https:") && board.starts_with("http:") && std::ranges::none_of(own_machine, is_at);
}

} // namespace

std::string_view short_address(std::string_view site) {
    site.remove_prefix(site.find("//") + 2);
    site.remove_suffix(1);
    return site;
}

Friends::Friends(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const Folders& folders,
                 Preferences& preferences, LoadingTasks& loading)
    : ui_(ui), host_(host), store_(store), clock_(clock), preferences_(preferences), loading_(loading),
      client_(std::bind_front(&Host::fetch, &host), store, clock, folders.data, listeners()) {}

BoardClient::Listeners Friends::listeners() {
    const auto tell = [this](std::string_view key, const std::string& cause) {
        host_.report_error(words().say(key, cause));
        ui_.notify(words().say(key, cause_text(cause, words())));
    };
    const auto run_tried = [this, tell](Delivery delivery, const BoardReply& reply) {
        if (delivery == Delivery::taken) {
            host_.log("board_sent", {{"run", reply.id}, {"score", reply.score}, {"rank", reply.rank}});
        } else if (delivery == Delivery::refused) {
            tell("board.run_refused", reply.error);
        } else if (delivery == Delivery::put_off) {
            tell(reply.status == 501 ? "board.run_needs_upgrade" : "board.run_put_off", reply.error);
        }
    };
    const auto loaded = [this] {
        if (early_link_) {
            follow(*std::exchange(early_link_, std::nullopt));
        }
    };
    const auto table_read = [this](BoardTab tab, const std::vector<BoardRow>& rows) {
        host_.log("board_table", {{"table", board_tab_names.at(static_cast<std::size_t>(tab))},
                                  {"rows", static_cast<std::int64_t>(rows.size())},
                                  {"leader", rows.empty() ? std::string_view() : rows.front().name}});
    };
    const auto file_failed = [tell](const std::string& cause) { tell("board.file_failed", cause); };
    return {run_tried, loaded, std::bind_front(&Friends::take_name, this), table_read, file_failed};
}

void Friends::update() {
    if (client_.update(ui_.display().now)) {
        ui_.redraw();
    }
}

std::optional<BoardLink> Friends::own_board() const {
    const Membership* own = client_.membership();
    return own != nullptr ? std::optional(BoardLink{.site = own->site, .token = own->token}) : std::nullopt;
}

void Friends::note_start(LiveMatch& match) {
    const Day today = clock_.today();
    const std::optional<Table> table = match.mode().table_for(PlaySettings::from(ui_.settings()).assists());
    if (const auto tab = table ? board_tab_of({*table, match.setup().ruleset().number}, today) : std::nullopt) {
        client_.begin_run(*tab);
    }
    if (match.mode().table == tables::daily && match.setup().is_on_daily_of(today)) {
        if (table != tables::daily) {
            client_.refresh(BoardTab::today);
        }
        match.show_friends(client_.flags());
    }
}

void Friends::wait_for_success(const BoardAnswer& answer, std::function<void(const BoardReply&)> then) {
    loading_.wait_for(answer, [this, then = std::move(then)](const BoardReply& reply) {
        if (reply.is_success()) {
            then(reply);
            return;
        }
        host_.report_error(reply.error);
        open_choice(ui_, words()["board.title"], board_failure_text(reply, words()), {});
    });
}

void Friends::follow(const BoardLink& link) {
    const Membership* own = client_.membership();
    Browser* browser = host_.browser();
    if (browser != nullptr && is_blocked_by_browser(browser->address(), link.site)) {
        open_choice(ui_, words()["board.title"], words().say("board.needs_https", link.site),
                    {{"board.copy_link", [this, link] { copy_link(link_text(link)); }}});
    } else if (!client_.has_read_membership()) {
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
    ui_.redraw();
}

// Only the board knows whether this device has been signed out since it last asked.
void Friends::check_and_follow(const BoardLink& link) {
    loading_.wait_for(client_.check_membership(), [this, link](const BoardReply& reply) {
        if (reply.status == 401) {
            ask_to_join(link);
        } else {
            host_.log("board_known", {{"site", link.site}});
            open_board();
        }
    });
}

void Friends::ask_to_switch_board(const BoardLink& link) {
    confirm_signing_out(
        words()["board.title"],
        words().say("board.switching", short_address(client_.membership()->site), short_address(link.site)),
        {"board.switch", [this, link] { ask_to_join(link); }});
}

void Friends::ask_to_switch_player(const BoardLink& link) {
    loading_.wait_for(client_.owner_of(link), [this, link, own = *client_.membership()](const BoardReply& owner) {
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

void Friends::ask_to_join(const BoardLink& link) {
    const Phrase note = words().say("board_join.note", short_address(link.site));
    host_.log("board_link", {{"site", link.site}});
    if (link.token.empty()) {
        TextForm form = name_form("board_join", [this, link](const std::string& name) { join(link, name); });
        form.note = note.view();
        open_text_entry(ui_, host_, form, ui_.settings().name);
    } else {
        open_choice(ui_, words()["board_join.title"], note, {{"board_join.accept", [this, link] { join(link, {}); }}});
    }
}

void Friends::join(const BoardLink& link, const std::string& name) {
    const auto enter = [this, link](const BoardReply& reply) {
        host_.log("board_joined", {{"site", link.site}, {"name", reply.name}});
        if (link.token.empty()) {
            ui_.screens().pop();
        }
        open_board();
    };
    loading_.wait_for(client_.prepare_to_join(link), [this, link, name, enter](const std::string& token) {
        wait_for_success(client_.join(link, name, token), enter);
    });
}

bool Friends::holds_name() const {
    return client_.membership() != nullptr && client_.state() != BoardClient::State::signed_out;
}

void Friends::take_name(const std::string& name) {
    if (name == ui_.settings().name) {
        return;
    }
    if (!ui_.settings().name.empty()) {
        ui_.notify(words().say("board.renamed", name));
    }
    preferences_.change([&](Settings& settings) { settings.name = name; });
    store_.post([name](Store& store) { store.name_unnamed_runs(name); });
}

void Friends::offer_run(const BoardRow& row) {
    const bool is_own = client_.membership() != nullptr && row.player == client_.membership()->player;
    wait_for_success(client_.fetch_run(row.run), [this, is_own](const BoardReply& reply) {
        loading_.run<Rerun>(parse_challenge(reply.challenge), [this, is_own](const auto& replay) {
            ui_.go(route::OfferReplay{replay, is_own});
        });
    });
}

void Friends::open_account() {
    if (const Membership* own = client_.membership()) {
        open_choice(ui_, own->name, short_address(own->site),
                    {{"board.rename", [this] { ask_for_new_name(); }},
                     {"board.add_device", [this] { link_device(); }},
                     {"board.leave", [this] { ask_to_leave(); }}});
    }
}

void Friends::ask_for_new_name() {
    const auto accept = [this](const std::string& name) {
        wait_for_success(client_.rename(name), [this](const BoardReply&) { ui_.screens().pop(); });
    };
    open_text_entry(ui_, host_, name_form("board_name", accept), {});
}

void Friends::link_device() {
    wait_for_success(client_.link_device(), [this](const BoardReply& reply) {
        if (const Membership* own = client_.membership()) {
            // A browser lets the clipboard be written only just after a press.
            const std::string link = link_text({.site = own->site, .token = reply.token});
            open_choice(ui_, words()["board.add_device"], words()["board.device_how"],
                        {{"board.copy_link", [this, link] { copy_link(link); }}});
        }
    });
}

void Friends::copy_link(const std::string& link) {
    copy_text(link, words()["board.link_copied"], host_, ui_);
}

void Friends::ask_to_leave() {
    const auto sign_out = [this] {
        client_.forget();
        close_board();
    };
    const auto ask_to_sign_out = [this, sign_out] {
        confirm_signing_out(words()["board.forget"], words()["board.forgetting"], {"board.forget_confirmed", sign_out});
    };
    open_choice(ui_, words()["board.leave"], words()["board.leaving"],
                {{"board.forget", ask_to_sign_out}, {"board.erase", [this] { ask_to_erase(); }}});
}

void Friends::ask_to_erase() {
    const auto erase = [this] { wait_for_success(client_.leave(), [this](const BoardReply&) { close_board(); }); };
    open_confirmation(ui_, words()["board.erase"], words()["board.erasing"], {"board.erase_confirmed", erase});
}

void Friends::confirm_signing_out(std::string_view title, const Phrase& text, const ChoiceScreen::Option& go_on) {
    if (!holds_name()) {
        open_confirmation(ui_, title, text, go_on);
        return;
    }
    // This device's own token makes a link that needs no network, and lasts until it is used.
    const Membership& own = *client_.membership();
    const std::string link = link_text({.site = own.site, .token = own.token});
    const std::string warning =
        std::string(text.view()) + '\n' + std::string(words().say("board.way_back", own.name).view());
    open_confirmation(ui_, title, warning, go_on, {{"board.copy_own_link", [this, link] { copy_link(link); }}});
}

void Friends::close_board() {
    ui_.screens().pop();
    ui_.notify(words()["board.left"]);
}

} // namespace hopstone
