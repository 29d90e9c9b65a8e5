#pragma once

#include "engine/serve/system_socket.hpp"
#include "tests/support/board/local_board.hpp"
#include "tests/support/process.hpp"

namespace hopstone::testing {

/// The real program, on a free port of loopback.
class LiveBoard {
public:
    /// `launcher` goes before the program, as a shell that sets a limit does.
    explicit LiveBoard(const std::string& folder, const Strings& arguments = {}, Strings launcher = {});

    [[nodiscard]] BoardResponse ask(const std::string& method, const std::string& route, const std::string& token = {},
                                    const std::string& body = {}) const;
    /// Returns the token.
    [[nodiscard]] std::string join(const std::string& name) const;

    Process process;
    int port = 0;
    std::string site;
    std::string link;
    std::string invite;
};

/// A connection to a port of loopback, for saying what no HTTP library would.
class RawConnection {
public:
    explicit RawConnection(int port);

    /// Returns false once the other end has closed.
    bool say(std::string_view bytes) const;
    /// One response, with its head. It is empty if the other end closes first.
    [[nodiscard]] std::string hear() const;
    /// It does not wait.
    [[nodiscard]] bool has_data() const;

private:
    engine::Socket socket_;
};

/// For a program that can't pick its own.
int free_port();

} // namespace hopstone::testing
