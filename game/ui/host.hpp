#pragma once

#include "engine/core/http.hpp"
#include "engine/draw/draw_list.hpp"
#include "game/sim/rules/tuning.hpp"

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace hopstone {

/// Is told whether something that was asked of the machine has happened. That may be at once or many frames
/// later, so it must hold on to no screen.
using Confirmation = std::function<void(bool has_happened)>;

/// A control or a text in the log's `screen` event.
struct LoggedWidget {
    std::string id;
    std::string_view role;
    std::string label;
    int text_px = 0;
    /// x, y, width and height.
    std::array<int, 4> box{};

    bool operator==(const LoggedWidget&) const = default;
};

/// What a page does otherwise than a window.
class Browser {
public:
    virtual ~Browser() = default;

    /// The page's address, with no fragment.
    virtual std::string address() = 0;
    /// The address to give a friend. Empty inside another site's frame, whose address may change.
    virtual std::string link_address() { return address(); }
    /// A page is only told what is on the clipboard with a Ctrl+V. One follows, if the player agrees.
    virtual void ask_for_paste() = 0;
    /// An iPhone's browser cannot.
    virtual bool can_fill_screen() = 0;
    /// The file that the player picks comes as a drop.
    virtual void pick_file() = 0;

    /// A browser says whether a file was shared, but not whether a download arrived.
    enum class Delivery : std::uint8_t { shared, download_begun, none };
    /// `then` is called in a later frame.
    virtual void deliver_file(const std::string& path, const std::function<void(Delivery)>& then) = 0;

    enum class Shared : std::uint8_t { by_sheet, called_off, copied, not_copied };
    /// Tries the system's share sheet, then the clipboard, then a box to copy from. Only the sheet takes the `picture`,
    /// which is a JPEG file's bytes or empty. `then` is called in a later frame.
    virtual void share(const std::string& text, const std::string& picture,
                       const std::function<void(Shared)>& then) = 0;
    /// A page's jobs take turns with its frames, so a worker does this long one. `then` is given the three scores in a
    /// later frame, or none if the browser has no such worker.
    virtual void work_out_medals(std::uint64_t /*seed*/, const std::function<void(std::vector<int>)>& then) {
        then({});
    }
    /// Does nothing on a device that cannot.
    virtual void vibrate(Millis duration) = 0;
    /// Puts the text in a live region.
    virtual void tell_screen_reader(const std::string& text) = 0;
};

/// A server that this machine runs for one room. It stops when this is destroyed.
struct RoomServer {
    virtual ~RoomServer() = default;

    std::string site;
    /// What opens its room.
    std::string token;
    /// Whether it has the browser game to serve.
    bool has_page = false;
};

/// What the screens need of the machine that they run on.
class Host {
public:
    using LogValue = std::variant<std::int64_t, bool, std::string_view, const std::vector<LoggedWidget>*>;
    using LogFields = std::vector<std::pair<std::string_view, LogValue>>;

    virtual ~Host() = default;

    /// Null on a desktop.
    virtual Browser* browser() { return nullptr; }

    virtual void quit() = 0;
    /// May be called from any thread.
    virtual void log(std::string_view event, const LogFields& fields) = 0;
    /// Tells of a fault on the terminal and in the log.
    virtual void report_error(std::string_view text) = 0;
    virtual std::uint64_t random_seed() = 0;
    /// The user's languages, most wanted first.
    virtual std::vector<std::string> languages() = 0;
    /// Whether there is a key or button of this name, which the shell does not keep for itself.
    virtual bool can_bind(const std::string& button) = 0;
    /// The name of the key that this keyboard has where a US one has `position`.
    virtual std::string key_at(const std::string& position) = 0;
    virtual std::string paste() = 0;
    virtual void set_clipboard(const std::string& text, const Confirmation& confirm) = 0;
    /// Whether all that has been written to the data folder will outlast the program. A page's folder is in
    /// memory, and the browser may refuse to store it.
    virtual void when_stored(const Confirmation& confirm) { confirm(true); }
    /// Draws a picture away from the screen, and gives it as a JPEG file's bytes. Empty if there is nothing to draw
    /// with.
    virtual std::string draw_picture(engine::Vec2 pixels, const std::function<void(engine::DrawList&)>& paint) = 0;
    virtual void rumble(double strength, Millis duration) = 0;
    /// Returns at once, and speaks after whatever it was given before.
    virtual void speak(const std::string& text, const std::string& language) = 0;
    virtual void stop_speaking() = 0;
    virtual bool is_speaking() = 0;
    /// Whether the last text found nothing to speak it.
    virtual bool has_speech_failed() { return false; }
    /// Returns at once. `take_reply` may be called on any thread.
    virtual void fetch(engine::HttpRequest request, engine::ReplyHandler take_reply) = 0;
    /// Null if this machine has none to start. It waits, and may be called from any thread.
    virtual std::shared_ptr<const RoomServer> start_room_server() { return nullptr; }
};

} // namespace hopstone
