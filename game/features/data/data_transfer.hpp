#pragma once

#include "game/store/progress_cache.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// What comes into the game and goes out of it: dropped files, pasted text, and all of a player's data as one file.
class DataTransfer {
public:
    DataTransfer(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const Folders& folders,
                 Preferences& preferences, ProgressCache& progress, LoadingTasks& loading)
        : ui_(ui), host_(host), store_(store), clock_(clock), folders_(folders), preferences_(preferences),
          progress_(progress), loading_(loading) {}

    /// Races the challenge or the shared course in the text, or follows its link to a board.
    void open_text(const std::string& text);
    /// Goes by what the file holds, and not by its name.
    void open_file(const std::string& path);
    void export_data();

private:
    void open_by_contents(const std::string& path, const std::string& beginning);
    void import_data(const std::string& path);
    void offer_settings(const Settings& carried);

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Clock& clock_;
    const Folders& folders_;
    Preferences& preferences_;
    ProgressCache& progress_;
    LoadingTasks& loading_;
};

} // namespace hopstone
