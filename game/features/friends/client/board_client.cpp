#include "game/features/friends/client/board_client.hpp"

#include "game/features/friends/client/outbox.hpp"
#include "game/sim/rulesets/adventure.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

std::string query_for(BoardTab tab, Day today) {
    constexpr std::array tab_tables{tables::daily, tables::endless, tables::endless, tables::assisted};
    const Ranking ranking = grade_of(tab) > 0 ? Ranking{tables::adventure, adventure_rules(grade_of(tab)).number}
                                              : usual_ranking(tab_tables.at(static_cast<std::size_t>(tab)), today);
    const std::string_view period = tab == BoardTab::week ? "&period=week" : "";
    // The week is the board's own, but the Daily is the one that this player has today.
    const std::string date = tab == BoardTab::today ? "&date=" + iso_date(today) : "";
    return fmt::format("scores?table={}{}{}&rules={}&limit={}", ranking.table.name, period, date, ranking.rules,
                       most_board_rows);
}

int best_among(const std::vector<BoardRow>& rows, std::int64_t player) {
    const auto own = std::find_if(rows.begin(), rows.end(), [=](const BoardRow& row) { return row.player == player; });
    return own != rows.end() ? own->score : -1;
}

Addressee addressee_of(const Membership& membership) {
    return {membership.site, membership.player};
}

/// As when the owner has removed them and they join again, or the board has moved to a new address.
bool is_same_person(const Membership& before, const Membership& after) {
    return before.name == after.name && (before.site == after.site || before.player == after.player);
}

} // namespace

std::optional<BoardTab> board_tab_of(const Ranking& ranking, Day today) {
    if (const int grade = grade_of_rules(ranking.rules); grade > 0) {
        return ranking.table == tables::adventure ? std::optional(tab_of_grade(grade)) : std::nullopt;
    }
    if (!is_sent_to_board(ranking) || ranking != usual_ranking(ranking.table, today)) {
        return std::nullopt;
    }
    if (ranking.table == tables::assisted) {
        return BoardTab::assisted;
    }
    return ranking.table == tables::daily ? BoardTab::today : BoardTab::week;
}

BoardClient::BoardClient(Fetch fetch, AsyncStore& store, const Clock& clock, std::string data_folder,
                         Listeners listeners)
    : store_(store), executor_(store.executor()), clock_(clock), data_folder_(std::move(data_folder)),
      listeners_(std::move(listeners)), connection_(std::move(fetch), executor_),
      uploader_(store, connection_,
                [this](Delivery delivery, const BoardReply& reply) { note_upload(delivery, reply); }) {
    const auto fail = [this](const std::exception& error) {
        listeners_.file_failed(error.what());
        load(std::nullopt);
    };
    loading_ = executor_.run(engine::Lane::saving, [folder = data_folder_] { return load_membership(folder); })
                   .then([this](const auto& membership) { load(membership); }, fail);
}

void BoardClient::load(const std::optional<Membership>& membership) {
    membership_ = membership;
    if (membership_) {
        start_afresh();
    }
    listeners_.loaded();
}

bool BoardClient::update(double now) {
    if (membership_) {
        uploader_.update(*membership_, now, state_ != State::signed_out);
    }
    const bool has_changed = connection_.answers() != answers_seen_ || runs_waiting() != waiting_seen_;
    answers_seen_ = connection_.answers();
    waiting_seen_ = runs_waiting();
    return has_changed;
}

void BoardClient::save(const std::function<void()>& job) {
    const auto fail = [this](const std::exception& error) { listeners_.file_failed(error.what()); };
    saves_.add(executor_.run(engine::Lane::saving, job).then([] {}, fail));
}

void BoardClient::keep(std::optional<Membership> membership) {
    membership_ = std::move(membership);
    save([folder = data_folder_, kept = membership_] { save_membership(folder, kept); });
}

void BoardClient::start_afresh() {
    store_.post([addressee = membership_ ? std::optional(addressee_of(*membership_)) : std::nullopt,
                 today = clock_.today()](Store& store) { address_outbox(store, addressee, today); });
    uploader_.start_over();
    state_ = State::fine;
    rows_.clear();
    flags_.clear();
    best_before_.reset();
    is_daily_early_ = false;
    ++changes_made_;
    if (run_tab_) {
        refresh(*run_tab_);
    }
}

void BoardClient::note_state(const BoardReply& reply) {
    const bool is_down = reply.status == 0 || reply.status >= 500;
    state_ = is_down ? State::out_of_reach : State::fine;
    if (reply.status == 401) {
        state_ = State::signed_out;
    }
}

BoardAnswer BoardClient::call(const char* method, const std::string& path, std::string body,
                              const BoardConnection::Then& then) {
    if (!membership_) {
        const auto refusal = executor_.promise<BoardReply>();
        refusal.set({.status = 401});
        return refusal.task();
    }
    const Membership& own = *membership_;
    return connection_.call({method, own.site + "api/v1/" + path, own.token, std::move(body)},
                            [this, token = own.token, then](const BoardReply& reply) {
                                // The player may have gone to another board meanwhile.
                                if (!membership_ || membership_->token != token) {
                                    return;
                                }
                                note_state(reply);
                                if (reply.is_success() && then) {
                                    then(reply);
                                }
                            });
}

engine::Task<std::string> BoardClient::prepare_to_join(const BoardLink& link) {
    // A new invite may come between two tries, but each device link is for a player of its own.
    const std::string target = link.token.empty() ? link.site : link_text(link);
    return executor_.run(engine::Lane::saving,
                         [folder = data_folder_, target] { return token_to_ask_for(folder, target); });
}

BoardAnswer BoardClient::join(const BoardLink& link, const std::string& name, const std::string& asked_token) {
    return connection_.call({"POST", link.site + (link.token.empty() ? "api/v1/players" : "api/v1/me/token"),
                             link.token, board_form({{"name", name}, {"invite", link.invite}, {"token", asked_token}})},
                            [this, site = link.site](const BoardReply& reply) {
                                if (reply.is_success() && !reply.token.empty()) {
                                    sign_in({site, reply.token, reply.id, reply.name});
                                }
                            });
}

void BoardClient::sign_in(const Membership& joined) {
    if (membership_ && is_same_person(*membership_, joined)) {
        store_.post([from = addressee_of(*membership_), to = addressee_of(joined)](Store& store) {
            readdress_outbox(store, from, to);
        });
    }
    membership_ = joined;
    // In one job, so that the way to try again is kept if the membership can't be saved.
    save([folder = data_folder_, joined] {
        save_membership(folder, joined);
        forget_token_asked_for(folder);
    });
    start_afresh();
    listeners_.named(joined.name);
}

BoardAnswer BoardClient::check_membership() {
    return call("GET", "me", {}, [this](const BoardReply& reply) { take_own_name(reply.name); });
}

BoardAnswer BoardClient::owner_of(const BoardLink& link) {
    return connection_.call({"GET", link.site + "api/v1/me", link.token});
}

BoardAnswer BoardClient::rename(const std::string& name) {
    return call("PUT", "me/name", board_form({{"name", name}}), [this](const BoardReply& reply) {
        take_own_name(reply.name);
        // Tables that are on their way have the old name.
        for (auto& [tab, times] : times_asked_) {
            ++times;
        }
        ++changes_made_;
    });
}

void BoardClient::take_own_name(const std::string& name) {
    if (membership_ && membership_->name != name) {
        Membership renamed = *membership_;
        renamed.name = name;
        keep(renamed);
    }
    listeners_.named(name);
}

BoardAnswer BoardClient::leave() {
    return call("DELETE", "me", {}, [this](const BoardReply&) {
        store_.post([erased = addressee_of(membership_.value())](Store& store) { empty_outbox(store, erased); });
        forget();
    });
}

void BoardClient::forget() {
    keep(std::nullopt);
    start_afresh();
}

BoardAnswer BoardClient::link_device() {
    return call("POST", "me/devices");
}

BoardAnswer BoardClient::fetch_run(std::int64_t id) {
    return call("GET", fmt::format("runs/{}", id));
}

void BoardClient::refresh(BoardTab tab) {
    const Day today = clock_.today();
    if (day_of_rows_ != today) {
        day_of_rows_ = today;
        rows_.clear();
        flags_.clear();
    }
    call("GET", query_for(tab, today), {}, [this, tab, turn = ++times_asked_[tab]](const BoardReply& reply) {
        if (reply.scores && turn == times_asked_[tab]) {
            is_daily_early_ = tab == BoardTab::today ? reply.has_not_begun : is_daily_early_;
            take_rows(tab, *reply.scores);
            uploader_.hurry();
        }
    });
}

void BoardClient::take_rows(BoardTab tab, const std::vector<BoardRow>& rows) {
    rows_[tab] = rows;
    if (tab == BoardTab::today) {
        flags_ = flags_of(rows, own_player());
    }
    if (tab == run_tab_ && !best_before_) {
        best_before_ = best_among(rows, own_player());
    }
    for (const BoardRow& row : rows) {
        if (row.player == own_player()) {
            take_own_name(row.name);
        }
    }
    listeners_.table_read(tab, rows);
}

const std::vector<BoardRow>* BoardClient::rows(BoardTab tab) const {
    const auto known = rows_.find(tab);
    return known != rows_.end() ? &known->second : nullptr;
}

void BoardClient::note_upload(Delivery delivery, const BoardReply& reply) {
    if (delivery == Delivery::failed) {
        note_state(reply);
    } else {
        state_ = State::fine;
    }
    listeners_.run_tried(delivery, reply);
    if (delivery != Delivery::failed && !uploader_.has_more_to_send()) {
        ++changes_made_;
        if (run_tab_) {
            refresh(*run_tab_);
        }
    }
}

void BoardClient::begin_run(BoardTab tab) {
    run_tab_ = tab;
    refresh(tab);
    const std::vector<BoardRow>* known = rows(tab);
    best_before_ = known != nullptr ? std::optional(best_among(*known, own_player())) : std::nullopt;
}

std::optional<Overtaking> BoardClient::overtaking(BoardTab tab, int score) const {
    if (tab != run_tab_ || !membership_) {
        return std::nullopt;
    }
    const std::vector<BoardRow>* known = rows(tab);
    Overtaking found =
        known != nullptr && best_before_ ? overtaking_of(*known, own_player(), *best_before_, score) : Overtaking{};
    found.is_unsent = runs_waiting() > 0 && (uploader_.is_held_up() || state_ != State::fine);
    return found;
}

} // namespace hopstone
