#pragma once

#include "engine/work/executor.hpp"
#include "game/editor/course_saver.hpp"
#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/screens/kit/notices.hpp"

namespace hopstone {

/// What the editor needs beyond its kit.
struct Studio {
    Navigator& navigator;
    Host& host;
    Notices& notices;
    engine::Executor& executor;
    /// Touched only by the executor's jobs.
    std::shared_ptr<CourseSaver> files;
};

std::unique_ptr<engine::Screen> editor_screen(const Kit& kit, const Studio& studio, const CourseSaver::Opened& opened);

} // namespace hopstone
