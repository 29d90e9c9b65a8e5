#include "tests/support/game/session.hpp"

#include "game/sim/course/route_finder.hpp"
#include "game/sim/rules/launch.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/runs.hpp"

namespace hopstone::testing {
namespace {

using Type = InputEvent::Type;

Host& with_locale(FakeHost& host, std::vector<std::string> locale) {
    host.locale = std::move(locale);
    return host;
}

} // namespace

Session::Session(const std::string& data_folder, std::vector<std::string> locale, engine::Executor::Threading threading,
                 const std::string& assets)
    : game(with_locale(host, std::move(locale)), clock, {assets, data_folder}, threading),
      glyphs_(ASSETS_DIR "/fonts") {
    list.glyphs = picture.glyphs = &glyphs_;
    host.camera = [this](Vec2 size, const std::function<void(DrawList&)>& paint) {
        picture.begin(size);
        paint(picture);
        return "a picture";
    };
}

void Session::frame() {
    const double elapsed = frame_time();
    now += elapsed;
    host.speech_left_ms = std::max(host.speech_left_ms - elapsed, 0.0);
    game.set_display(pixels, glyphs_);
    for (; !queue_.empty() && queue_.front().time <= time(); queue_.pop_front()) {
        game.handle(queue_.front());
        ++delivered;
    }
    host.deliver_replies();
    for (int done = 0; done < slices_each_frame && game.executor().work(); ++done) {
    }
    game.update(now);
    list.begin(pixels);
    if (draws) {
        game.draw(list);
    }
    if (game.needs_drawing()) {
        game.note_shown();
    }
    if (watcher) {
        watcher();
    }
}

void Session::run_for(double ms) {
    for (const double end = now + ms; now < end;) {
        frame();
    }
}

void Session::run_until(const std::string& event) {
    const int before = host.count(event);
    for (const double end = now + 60000; host.count(event) == before; game.executor().finish_all()) {
        if (now > end) {
            throw std::runtime_error("the game never logged " + event);
        }
        frame();
    }
}

void Session::settle() {
    for (int round = 0; round < 3; ++round) {
        run_for(70);
        game.executor().finish_all();
    }
    do {
        frame();
    } while (time() < game.screens().guarded_until());
}

void Session::send(InputEvent event) {
    event.time = std::max(event.time, time());
    queue_.push_back(std::move(event));
}

void Session::edge(Type type, const std::string& button, Millis at) {
    const Device device = button.starts_with("mouse_") ? pointer_device
                          : button.starts_with("pad_") ? Device::gamepad
                                                       : Device::keyboard;
    send({type, device, button, at, pointer});
}

void Session::press(const std::string& button) {
    edge(Type::press, button, time());
    frame();
}

void Session::release(const std::string& button) {
    edge(Type::release, button, time());
    frame();
}

void Session::hold(const std::string& button, Millis duration) {
    edge(Type::press, button, time());
    edge(Type::release, button, time() + duration);
    run_for(static_cast<double>(duration) + 1);
}

void Session::tap(const std::string& button) {
    hold(button, 40);
    settle();
}

void Session::type(const std::string& text) {
    send({.type = Type::text, .name = text});
    frame();
}

void Session::drop(const std::string& path) {
    send({.type = Type::drop, .name = path});
    settle();
}

Vec2 Session::place_of(std::string_view label) {
    std::string found;
    for_each_widget(menu().root(), [&](const engine::Widget& widget) {
        if (widget.is_control()) {
            for_each_widget(widget, [&](const engine::Widget& part) {
                found = part.text == label || part.label == label ? widget.id : found;
            });
        }
    });
    if (!found.empty()) {
        return place_of_id(found);
    }
    for (const Label& drawn : labels_in(list)) {
        if (drawn.text == characters_of(label)) {
            return drawn.area.centre();
        }
    }
    throw std::runtime_error(fmt::format("nothing on '{}' reads {}", screen(), label));
}

Vec2 Session::place_of_id(std::string_view id) {
    const engine::Widget* control = menu().find(id);
    if (control == nullptr) {
        throw std::runtime_error(fmt::format("'{}' has no control '{}'", screen(), id));
    }
    std::optional<Bounds> view;
    for_each_widget(menu().root(), [&](const engine::Widget& holder) {
        if (holder.geometry.scroll_range > 0) {
            for_each_widget(holder,
                            [&](const engine::Widget& part) { view = &part == control ? holder.geometry.box : view; });
        }
    });
    for (int turns = 0; view && turns < 200 && !view->contains(menu().find(id)->geometry.box.centre()); ++turns) {
        const bool is_above = menu().find(id)->geometry.box.centre().y < view->min.y;
        send({Type::move, pointer_device, {}, 0, view->centre()});
        send({.type = Type::wheel, .value = {0, is_above ? 1 : -1}});
        frame();
    }
    return menu().find(id)->geometry.box.centre();
}

void Session::click_at(Vec2 place) {
    const Vec2 before = std::exchange(pointer, place);
    tap("mouse_left");
    pointer = before;
}

void Session::click(std::string_view label) {
    click_at(place_of(label));
}

void Session::use(std::string_view id) {
    frame();
    click_at(place_of_id(id));
}

void Session::swipe(Vec2 from, Vec2 to) {
    send({Type::press, pointer_device, "mouse_left", 0, from});
    send({Type::move, pointer_device, {}, time() + 20, engine::mix(from, to, 0.5)});
    send({Type::move, pointer_device, {}, time() + 40, to});
    send({Type::release, pointer_device, "mouse_left", time() + 200, to});
    run_for(200);
    settle();
}

bool Session::shows(std::string_view text) const {
    std::u32string all;
    for (const Label& label : labels_in(list)) {
        all += label.text;
    }
    if (const engine::Screen* top = game.screens().top(); top != nullptr && top->menu() != nullptr) {
        for_each_widget(top->menu()->root(), [&](const engine::Widget& widget) { all += characters_of(widget.text); });
    }
    std::u32string wanted = characters_of(text);
    std::erase(all, U' ');
    std::erase(wanted, U' ');
    return all.find(wanted) != std::u32string::npos;
}

std::vector<int> Session::table(const Table& wanted) {
    return points_of(ask([wanted](Store& store) { return store.top_under_any_rules(wanted, -1); }));
}

Replay Session::stored_replay(std::int64_t id) {
    return ask([id](Store& store) { return store.load(id); }).value().replay();
}

Pilot::Pilot(Session& session, std::uint64_t seed) : run(run_on(seed)), session_(session), player_(seed) {}

Pilot::Pilot(Session& session, EndlessRun begun) : run(std::move(begun)), session_(session), player_(0) {}

void Pilot::make(const Jump& jump) {
    began_ = began_.value_or(session_.time());
    const Millis pressed = *began_ + ready_moment(run.world()) + jump.wait;
    if (pressed < session_.time()) {
        throw std::logic_error("the moment for this jump has passed");
    }
    if (only_taps) {
        for (const Millis tap : {pressed, pressed + jump.hold}) {
            session_.edge(Type::press, "space", tap);
            session_.edge(Type::release, "space", tap + 50);
        }
    } else {
        session_.edge(Type::press, "mouse_left", pressed);
        session_.edge(Type::release, "mouse_left", pressed + jump.hold);
    }
    run.play(jump);
    session_.run_for(static_cast<double>(*began_ + engine::start_of(run.world().tick)) - session_.now);
}

void Pilot::land(int times) {
    for (int done = 0; done < times; ++done) {
        // It takes a moment to react, as a person does.
        const Millis reaction =
            began_ ? std::max<Millis>(session_.time() - *began_ - ready_moment(run.world()), 250) : 0;
        World later = run.world();
        Events events;
        while (later.tick < press_step(run.world(), {reaction, 0})) {
            step(later, {}, events);
        }
        later.stance().since = later.tick;
        Jump jump = player_.choose(later).jump;
        jump.wait += ready_moment(later) - ready_moment(run.world()) + (began_ ? 5 : 0);
        make(jump);
    }
}

Millis Pilot::soonest_wait() const {
    return began_ ? std::max<Millis>(session_.time() - *began_ - ready_moment(run.world()), 100) : 0;
}

void Pilot::miss() {
    make({soonest_wait(), missing_jump(run.world()).value().hold});
}

void Pilot::fall() {
    while (!run.over()) {
        make({soonest_wait(), 60});
    }
    session_.settle();
}

void play_to_the_goal(Session& session, const Course& course) {
    session.run_for(200);
    for (const Jump& jump : find_route(course, [](int, std::size_t) { return true; }).jumps) {
        session.hold("space", jump.hold);
        session.run_until("land");
    }
    session.run_for(1500);
}

} // namespace hopstone::testing
