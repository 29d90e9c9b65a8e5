#pragma once

#include "engine/work/executor.hpp"
#include "game/ui/loading_tasks.hpp"

namespace hopstone {

/// Opens the course editor on a file, or with no path on a new course.
void open_editor(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
                 const std::string& path);

} // namespace hopstone
