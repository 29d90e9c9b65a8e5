#pragma once

#include "game/files/folders.hpp"
#include "game/store/async_store.hpp"
#include "game/ui/loading_tasks.hpp"

namespace hopstone {

struct LastJump;

/// The Share button: a sentence, a link or a line, and a picture, given out in the best way that the machine has.
class Sharing {
public:
    Sharing(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, LoadingTasks& loading)
        : ui_(ui), host_(host), store_(store), folders_(folders), loading_(loading) {}

    /// The first time, a player with no name is asked for one.
    void share(const route::ShareRun& run);
    void share(const route::ShareCode& shared);

private:
    struct Message {
        std::string text;
        /// A JPEG file's bytes. Empty if there is no picture.
        std::string picture{};
        /// For its files, with no extension.
        std::string name = "hopstone";
    };

    void prepare(const route::ShareRun& run);
    [[nodiscard]] Message message_of(const route::ShareRun& run, const std::optional<LastJump>& last) const;
    [[nodiscard]] std::string invitation(const std::string& code) const;
    void send_from_page(Browser& browser, const Message& message);
    void send_from_desktop(const Message& message);
    /// Saves a file among the player's pictures, and calls then(path).
    void save(const std::string& name, const std::string& bytes, const std::function<void(const std::string&)>& then);
    void send(const Message& message);

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    LoadingTasks& loading_;
    engine::CallbackSet saves_;
};

} // namespace hopstone
