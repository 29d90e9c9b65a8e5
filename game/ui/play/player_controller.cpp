#include "game/match/run_recorder.hpp"
#include "game/ui/access/ear_guide.hpp"
#include "game/ui/play/haptics.hpp"
#include "game/ui/play/live_screens.hpp"
#include "game/ui/play/match_speech.hpp"
#include "game/ui/play/pause_screen.hpp"
#include "game/ui/play/play_screen.hpp"
#include "game/ui/play/touch_buttons.hpp"

namespace hopstone {
namespace {

constexpr double longest_idle_ms = 120000;

std::string_view outcome_of(int margin) {
    if (margin == 0) {
        return "tied";
    }
    return margin > 0 ? "won" : "lost";
}

void log_result(Host& host, std::string_view mode, const MatchResult& result, const RunEntry& run, bool is_stored) {
    Host::LogFields fields{{"score", run.score.points}, {"mode", mode}, {"id", run.id}, {"stored", is_stored}};
    if (run.table.unit == Unit::stars) {
        fields.emplace_back("strokes", run.score.jumps);
    }
    if (result.rival_score) {
        fields.emplace_back("rival_score", *result.rival_score);
        fields.emplace_back("outcome", outcome_of(result.margin()));
    }
    if (result.winner) {
        fields.emplace_back("winner", *result.winner + 1);
    }
    host.log("over", fields);
}

/// Turns the player's devices into a live match's input, pauses it, has its run recorded, and opens its result.
class PlayerController final : public MatchController {
public:
    PlayerController(Ui& ui, Host& host, LiveMatch& match, const MatchView& view, std::unique_ptr<RunRecorder> recorder,
                     std::unique_ptr<MatchFlow> flow, LiveScreens& live, engine::Executor& executor)
        : ui_(ui), host_(host), match_(match), scene_(*view.scene), hud_(*view.hud), recorder_(std::move(recorder)),
          flow_(std::move(flow)), live_(live), jumping_(dynamic_cast<const JumpMatch*>(&match)), guide_(ui, executor) {
        if (jumping_ != nullptr) {
            speech_.emplace(ui, *jumping_, view);
        }
        match_.set_options(PlaySettings::from(ui.settings()));
        recorder_->follow_bests();
        update_buttons();
    }

    void handle(const InputEvent& event) override {
        if (event.type == InputEvent::Type::interrupt) {
            pause();
        }
        if (paused_ || match_.over()) {
            return;
        }
        const bool is_allowed = flow_->allows(event);
        if (!is_allowed) {
            return;
        }
        touched_at_ = static_cast<double>(event.time);
        const Input input = input_from(event);
        if ((input.edge && input.edge->presses(Control::pause)) ||
            (flow_->leaves_on_pause() && engine::goes_back(event))) {
            pause();
        } else if (input.edge && input.edge->presses(Control::restart)) {
            flow_->restart();
        } else {
            give(input);
        }
    }

    void use(std::string_view id, engine::ControlUse how) override {
        const auto* const named = std::ranges::find(control_names, id);
        if (how != engine::ControlUse::activate || named == control_names.end() || paused_ || match_.over()) {
            return;
        }
        const auto control = static_cast<Control>(named - control_names.begin());
        if (control == Control::pause) {
            pause();
            return;
        }
        for (const Edge::Kind kind : {Edge::Kind::press, Edge::Kind::release}) {
            give({.time = static_cast<Millis>(ui_.display().now), .edge = Edge{control, kind}});
        }
    }

    bool take_if_held(const InputEvent& press) override {
        const bool can_jump = !paused_ && !match_.over() && match_.mode().field != Field::arena;
        const bool is_on_a_button = is_of_pointer(press) && buttons_.at(press.value);
        if (!can_jump || is_on_a_button || !presses_control(press, Control::jump, ui_.settings())) {
            return false;
        }
        const bool is_allowed = flow_->allows(press);
        if (is_allowed) {
            Input input = input_from(press);
            input.may_be_stray = true;
            give(input);
        }
        return is_allowed;
    }

    void update(double now) override {
        match_.set_options(PlaySettings::from(ui_.settings()));
        recorder_->follow_bests();
        update_buttons();

        const bool is_visible = !paused_ && ui_.display().has_drawn;
        if (speech_) {
            speech_->update(on_top_ && is_visible);
        }
        const bool is_guided = follow_guide(on_top_ && is_visible);
        const bool should_run =
            on_top_ && is_visible && (is_guided ? !guide_.holds_clock() : !match_.waits_for_press());
        if (guide_.holds_clock()) {
            match_.stop();
        }
        if (should_run && !match_.running()) {
            match_.start(static_cast<Millis>(now), match_.options().speed);
        }
        const bool ready = is_visible && match_.ready();
        if (ready && !told_ready_) {
            host_.log("ready", {});
        }
        told_ready_ = ready;

        touched_at_ = touched_at_.value_or(now);
        if (now - *touched_at_ > longest_idle_ms) {
            pause();
        }
        flow_->update(now);
    }

    void draw(DrawList& list) const override {
        const Page page = page_of(list, ui_.looks());
        // Any other card dims the scene, and on an upright page the pause card is where the score would be.
        const bool is_beside_pause_card =
            ui_.screens().top() == pause_card_ && aside_room(page.size).x > 0 && !is_page_full(page.size);
        if (on_top_ || is_beside_pause_card) {
            hud_.draw(page);
        }
        if (on_top_) {
            buttons_.draw(list);
            hud_.draw_advice(page, {jump_prompt(ui_), device_name(ui_)});
            draw_plate(page, {guide_.caption(), palette::plum, palette::mint}, guide_placer_);
        }
        if (on_top_ || ui_.screens().top() == result_card_) {
            scene_.draw_captions(page);
        }
        flow_->draw(page);
    }

    void set_on_top(bool on_top) override {
        on_top_ = on_top;
        touched_at_.reset();
        if (on_top && paused_) {
            pause_card_ = nullptr;
            host_.log("resume", {});
        }
        // Whatever opens over a game in progress stops it.
        const bool in_progress = !match_.over() && (paused_ || match_.running());
        paused_ = !on_top && in_progress;
        if (paused_) {
            recorder_->note_time();
        }
        match_.stop();
        match_.let_go();
        controls_.release_all();
        guide_.rest();
    }

    void note(const MatchUpdate& update) override {
        flow_->note(update);
        recorder_->note(update, ui_.settings().name);
        log(update.events);
        if (find_event<Landed>(update.events) != nullptr) {
            live_.note_landing(match_);
        }
        if (update.has(Cue::slowed) && !ui_.looks().reduced_motion) {
            host_.log("slow_motion", {});
        }
        give_haptics(update, ui_, host_);
        if (speech_) {
            speech_->note(update);
        }
        // One switch has no other way to the pause card.
        if (update.has(Cue::stalled) || (update.has(Cue::gave_up) && ui_.settings().one_switch)) {
            pause();
        }
        if (update.has(Cue::ended)) {
            open_result();
        }
    }

    // Where a miss is final, a pause must not be a way to study the jump.
    [[nodiscard]] bool hides_jump() const override { return paused_ && !match_.mode().forgiving; }

    [[nodiscard]] std::string_view name() const override { return "play"; }
    [[nodiscard]] const engine::Menu* menu() const override { return &buttons_.menu(); }
    [[nodiscard]] bool takes_jumps() const override { return true; }
    [[nodiscard]] double foot() const override { return buttons_.foot(); }
    [[nodiscard]] bool animated() const override { return !paused_; }
    [[nodiscard]] double pace() const override { return paused_ ? 0 : match_.options().speed; }

private:
    void give(const Input& input) {
        if (input.edge && input.edge->presses(Control::jump)) {
            guide_.note_press();
        }
        match_.set_options(PlaySettings::from(ui_.settings()));
        match_.take(input);
    }

    /// Returns whether the player is waiting for the guide, or listening to it.
    bool follow_guide(bool is_in_view) {
        const bool is_guided = ui_.settings().by_ear && jumping_ != nullptr && is_in_view && match_.ready() &&
                               !match_.over() && !match_.timed_charge() && !jumping_->notches() &&
                               &match_.mode() != &playground_mode();
        is_guided ? guide_.follow({jumping_->world(), match_.options().speed, jumping_->designed_course()})
                  : guide_.rest();
        return is_guided;
    }

    void update_buttons() {
        const bool jumps = match_.mode().field != Field::arena;
        buttons_.update({.arrows = match_.mode().aids.push,
                         .notches = jumps && charge_style_of(ui_.settings()) == ChargeStyle::notches,
                         .leaves = flow_->leaves_on_pause()});
    }

    [[nodiscard]] Input input_from(const InputEvent& event) {
        const engine::Rotation turn = engine::rotation(scene_.turn());
        Input input{.time = event.time, .edge = controls_.read(event, ui_.settings(), buttons_.at(event.value))};
        input.lean = scene_.turn() != 0 ? turn.undo(controls_.lean()) : controls_.lean();
        if (event.type == InputEvent::Type::wheel) {
            input.wheel = static_cast<int>(event.value.y);
        }
        const bool clicked = event.presses(engine::pointer_button);
        if (clicked || (event.type == InputEvent::Type::move && event.name.empty())) {
            input.pointer = {turn.undo(scene_.camera().to_world(event.value)), clicked, event.device == Device::touch};
        }
        return input;
    }

    void pause() {
        const bool in_play = on_top_ && !paused_ && !match_.over();
        if (!in_play) {
            return;
        }
        paused_ = true;
        match_.stop();
        if (flow_->leaves_on_pause()) {
            ui_.screens().pop();
        } else {
            host_.log("pause", {});
            auto card = pause_screen(
                ui_, [this] { flow_->restart(); },
                match_.mode().takes_turns ? Panels{} : live_.progress_panels(match_, nullptr));
            pause_card_ = card.get();
            ui_.screens().push(std::move(card));
        }
    }

    void log(const Events& events) const {
        if (const auto* launched = find_event<Launched>(events)) {
            host_.log("launch", {{"hold_ms", launched->jump.hold}, {"wait_ms", launched->jump.wait}});
        }
        if (const auto* landed = find_event<Landed>(events); landed != nullptr && landed->jumped) {
            host_.log("land", {{"score", match_.score()}, {"result", name_of(landed->result)}});
        }
        if (find_event<Missed>(events) != nullptr) {
            host_.log("miss", {});
        }
        if (const auto* taken = find_event<CharmTaken>(events)) {
            host_.log("charm", {{"name", name_of(taken->charm)}});
        }
    }

    void open_result() {
        const std::optional<Table> table = match_.table();
        const std::string_view mode = match_.is_ranked() ? table.value().name : match_.mode().name;
        live_.note_finished_run();
        // First, so that what the card asks of the store does not wait for the backup.
        auto card = flow_->result_screen();
        result_card_ = card.get();
        ui_.screens().push_unasked(std::move(card), flow_->reading_time());
        live_.note_result(match_);
        recorder_->conclude(
            [&host = host_, mode, result = match_.result().value()](const RunEntry& run, bool is_stored) {
                log_result(host, mode, result, run, is_stored);
            });
    }

    Ui& ui_;
    Host& host_;
    LiveMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    std::unique_ptr<RunRecorder> recorder_;
    std::unique_ptr<MatchFlow> flow_;
    LiveScreens& live_;
    /// Null in Dodge.
    const JumpMatch* jumping_;
    std::optional<MatchSpeech> speech_;
    EarGuide guide_;
    Placer guide_placer_;
    Controls controls_;
    TouchButtons buttons_{ui_, controls_};
    std::optional<double> touched_at_;
    bool on_top_ = false;
    bool paused_ = false;
    /// Null unless the pause card is open.
    const engine::Screen* pause_card_ = nullptr;
    const engine::Screen* result_card_ = nullptr;
    bool told_ready_ = false;
};

} // namespace

std::unique_ptr<engine::Screen> LiveScreens::make(std::unique_ptr<LiveMatch> match, MatchView view,
                                                  std::unique_ptr<MatchFlow> flow, std::optional<RunDraft> continued) {
    for (MatchAddon* addon : addons_) {
        addon->note_start(*match);
    }
    const auto log_save = [&host = host_](const RunEntry& run) {
        host.log("stored", {{"id", run.id}, {"jumps", run.score.jumps}});
    };
    auto recorder = std::make_unique<RunRecorder>(store_, clock_, *match, std::move(continued), log_save);
    auto controller = std::make_unique<PlayerController>(ui_, host_, *match, view, std::move(recorder), std::move(flow),
                                                         *this, store_.executor());
    return std::make_unique<PlayScreen>(ui_, std::move(match), std::move(view), std::move(controller));
}

} // namespace hopstone
