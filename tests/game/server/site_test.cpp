#include "engine/serve/sockets.hpp"
#include "tests/support/board/live_board.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(BoardSite, ServesItsOwnFilesAndNoOthers) {
    const Scratch folder;
    folder.write("site/index.html", "page");
    folder.write("site/v-1/game.wasm", "code");
    folder.write("site/.hidden.txt", "no");
    folder.write("beside.txt", "no");
    LocalBoard board({.data_folder = {}, .site_folder = folder / "site"});
    EXPECT_EQ(contents_of(board.respond_to("GET", "/").file), "page");
    EXPECT_THAT(board.respond_to("GET", "/v-1/game.wasm").headers,
                ::testing::Contains(::testing::Pair("Content-Type", "application/wasm")));
    for (const char* path : {"/../beside.txt", "/v-1/../../beside.txt", "/.hidden.txt", "/v-1", "/none.js"}) {
        EXPECT_EQ(board.respond_to("GET", path).status, 404) << path;
    }
    EXPECT_THAT(LocalBoard().respond_to("GET", "/").body, HasSubstr("To join"));
}

TEST(Site, GivesTheWholeAddressOfItsPreviewPicture) {
    const Scratch folder;
    folder.write("site/index.html", replaced(contents_of(SOURCE_DIR "/game/shell/web/index.html"), "@ADDRESS@", ""));
    folder.write("site/preview.jpg", "picture");
    LocalBoard board({.data_folder = {}, .site_folder = folder / "site", .address = "https://example.org/hop/"});
    EXPECT_THAT(board.respond_to("GET", "/").body, HasSubstr(R"(content="https://example.org/hop/preview.jpg")"));
    EXPECT_THAT(board.respond_to("GET", "/preview.jpg").headers,
                ::testing::Contains(::testing::Pair("Content-Type", "image/jpeg")));
}

class ServedSite : public ::testing::Test {
protected:
    [[nodiscard]] std::string get(const std::string& target, const std::string& encodings = "identity") const {
        const RawConnection wire(board.port);
        wire.say("GET " + target + " HTTP/1.1\r\nHost: x\r\nAccept-Encoding: " + encodings + "\r\n\r\n");
        return wire.hear();
    }

    /// By another program than the one that packed it.
    [[nodiscard]] std::string unpacked_body(const std::string& response) const {
        Process gzip({"gzip", "-dc", folder.write("body.gz", response.substr(response.find("\r\n\r\n") + 4))});
        gzip.wait();
        return gzip.out();
    }

    Scratch folder;
    std::string page = folder.write("site/index.html", "page");
    LiveBoard board{folder / "data", {"--site", folder / "site"}};
};

TEST_F(ServedSite, IsCompressedForThoseWhoAcceptIt) {
    const std::string code = contents_of(SOURCE_DIR "/docs/board.md");
    folder.write("site/v-1/game.wasm", code);
    const std::string packed = get("/v-1/game.wasm", "br, GZIP;q=0.5");
    EXPECT_THAT(packed, ::testing::AllOf(HasSubstr("Content-Encoding: gzip"), HasSubstr("Vary: Accept-Encoding")));
    EXPECT_LT(packed.size(), code.size() * 2 / 3);
    EXPECT_EQ(unpacked_body(packed), code);
    for (const char* encodings : {"identity", "gzip;q=0", "x-notgzip"}) {
        EXPECT_TRUE(get("/v-1/game.wasm", encodings).ends_with(code)) << encodings;
    }
}

TEST_F(ServedSite, GivesTheBrotliThatCameWithIt) {
    folder.write("site/v-1/game.wasm", "plain");
    folder.write("site/v-1/game.wasm.br", "packed");
    const std::string packed = get("/v-1/game.wasm", "gzip, br");
    EXPECT_THAT(packed, ::testing::AllOf(HasSubstr("Content-Encoding: br"), HasSubstr("application/wasm")));
    EXPECT_TRUE(packed.ends_with("packed"));
    EXPECT_EQ(unpacked_body(get("/v-1/game.wasm", "gzip, br;q=0")), "plain");
}

TEST_F(ServedSite, IsCompressedAgainWhenAFileChanges) {
    EXPECT_EQ(unpacked_body(get("/", "gzip")), "page");
    folder.write("site/index.html", "a newer page");
    EXPECT_EQ(unpacked_body(get("/", "gzip")), "a newer page");
}

TEST_F(ServedSite, PutsBackTheHashThatAnAppEscaped) {
    for (const auto& [target, fragment] :
         std::vector<std::pair<std::string, std::string>>{{"/%23invite=k3m9", "invite=k3m9"},
                                                          {"/%23invite%3Dopen%2520sesame", "invite=open%20sesame"},
                                                          {"/%23invite=%E8%B7%B3%20x", "invite=%E8%B7%B3%20x"},
                                                          {"/index.html%23device=ab12", "device=ab12"},
                                                          {"/?from=chat%23invite=k3m9", "invite=k3m9"},
                                                          {"/%23hopstone%3AAb1", "hopstone:Ab1"},
                                                          {"/%23a%0D%0ASet-Cookie:b", "a%0D%0ASet-Cookie:b"}}) {
        EXPECT_THAT(get(target),
                    ::testing::AllOf(HasSubstr("HTTP/1.1 302"), HasSubstr("Location: ./#" + fragment + "\r\n")));
    }
    EXPECT_THAT(get("/?from=chat"), Not(HasSubstr("Location")));
    EXPECT_THAT(get("/elsewhere/%23invite=k3m9"), HasSubstr("HTTP/1.1 404"));
}

TEST(OwnAddresses, PutTheLocalNetworksFirstAndLeaveOutLoopback) {
    EXPECT_THAT(
        engine::reachable_addresses({{.address = "127.0.0.1"},
                                     {.address = "169.254.3.4"},
                                     {.address = "10.8.0.2", .has_default_route = true, .is_point_to_point = true},
                                     {.address = "172.17.0.1"},
                                     {.address = "192.168.1.20", .has_default_route = true}}),
        ::testing::ElementsAre("192.168.1.20", "172.17.0.1", "10.8.0.2", "169.254.3.4"));
}

} // namespace

} // namespace hopstone::testing
