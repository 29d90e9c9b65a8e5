#include "engine/ui/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace engine {

void ScreenStack::apply_changes(double now) {
    present_ = static_cast<Millis>(now);
    apply_changes();
}

void ScreenStack::apply_changes() {
    while (!changes_.empty()) {
        ++revision_;
        if (!screens_.empty()) {
            screens_.back()->set_on_top(false);
        }
        for (Change& change : std::exchange(changes_, {})) {
            for (std::size_t popped = 0; popped < change.pops && !screens_.empty(); ++popped) {
                screens_.pop_back();
            }
            if (change.pushed) {
                screens_.push_back(std::move(change.pushed));
            }
            if (change.reading_time) {
                guard_.note_interruption(present_, *change.reading_time);
            } else {
                guard_.note_change(present_);
            }
        }
        if (!screens_.empty()) {
            screens_.back()->set_on_top(true);
        }
    }
}

bool ScreenStack::has_unsaved_work() const {
    return std::ranges::any_of(screens_, &Screen::has_unsaved_work);
}

void ScreenStack::uncover_unsaved_work() {
    apply_changes();
    while (has_unsaved_work() && !screens_.back()->has_unsaved_work()) {
        pop();
        apply_changes();
    }
}

void ScreenStack::handle(const InputEvent& event) {
    apply_changes();
    present_ = event.time;
    const bool is_admitted = guard_.admit(event);
    if (screens_.empty()) {
        return;
    }
    if (!is_admitted) {
        offer_as_hold(event);
        return;
    }
    screens_.back()->handle(event);
    apply_changes();

    const Passing passing = std::exchange(passing_, Passing::none);
    if (passing == Passing::whole && !screens_.empty()) {
        guard_.lift();
        guard_.hand_over(event);
        screens_.back()->handle(event);
        apply_changes();
    } else if (passing == Passing::if_held && !screens_.empty()) {
        offer_as_hold(event);
    }
}

void ScreenStack::use(std::string_view id, ControlUse how, double now) {
    apply_changes(now);
    if (!screens_.empty()) {
        screens_.back()->use(id, how);
        apply_changes();
    }
}

void ScreenStack::offer_as_hold(const InputEvent& press) {
    if (press.type != InputEvent::Type::press) {
        return;
    }
    const bool is_taken = screens_.back()->take_if_held(press);
    if (is_taken) {
        guard_.hand_over(press);
    }
    apply_changes();
}

void ScreenStack::update(double now) {
    do {
        apply_changes(now);
        for (const auto& screen : screens_) {
            screen->update(now);
        }
    } while (!changes_.empty());
}

const Screen& ScreenStack::scene() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && !screens_[index]->is_scene()) {
        --index;
    }
    return *screens_[index];
}

void ScreenStack::draw(DrawList& list) const {
    if (screens_.empty()) {
        return;
    }
    scene().draw(list);
    const auto whole =
        std::find_if(screens_.rbegin(), screens_.rend(), [](const auto& open) { return !open->is_dialog(); });
    if (whole != screens_.rend() && whole->get() != &scene()) {
        (*whole)->draw(list);
    }
    if (screens_.back()->is_dialog()) {
        screens_.back()->draw(list);
    }
}

bool ScreenStack::animated() const {
    return !screens_.empty() && (scene().animated() || screens_.back()->animated());
}

} // namespace engine
