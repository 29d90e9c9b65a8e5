#include "engine/ui/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace engine {

void ScreenStack::apply_changes() {
    while (!changes_.empty()) {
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
        }
        if (!screens_.empty()) {
            screens_.back()->set_on_top(true);
        }
    }
}

bool ScreenStack::has_unsaved_work() const {
    return std::any_of(screens_.begin(), screens_.end(), [](const auto& screen) { return screen->has_unsaved_work(); });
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
    do {
        if (!screens_.empty()) {
            screens_.back()->handle(event);
        }
        apply_changes();
    } while (std::exchange(passing_, false));
}

void ScreenStack::update(double now) {
    do {
        apply_changes();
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
    if (screens_.back().get() != &scene()) {
        screens_.back()->draw(list);
    }
}

bool ScreenStack::animated() const {
    return !screens_.empty() && (scene().animated() || screens_.back()->animated());
}

} // namespace engine
