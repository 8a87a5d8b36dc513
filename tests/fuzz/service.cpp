// Forms and API bodies, at one fresh table. Each line is a request: `WHO METHOD TARGET BODY`. WHO
// is a letter that stands for a token, and `o` owns the table. In a target, `@` is the table's id.

#include "service/service.h"
#include "fuzz/application.h"
#include "fuzz/target.h"
#include "http/raw_client.h"
#include "service/lobby/stored_lobby.h"
#include "service/secrets.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace gato;
using namespace gato::fuzz;
using namespace gato::service;
using namespace gato::test;
using namespace std::chrono_literals;

namespace {

/// Notes the tables that requests make, so that each run can leave the store empty.
class TidyLobby : public StoredLobby {
public:
    using StoredLobby::StoredLobby;

    Refusable<TablePointer> create(const QString& id, const Step& first) override {
        made.append(id);
        return StoredLobby::create(id, first);
    }

    QStringList made;
};

struct Host {
    explicit Host(const QString& path) : store(Store::open(path).value()) {
        service.server().listen(QHostAddress::LocalHost, 0).value();
    }

    std::unique_ptr<Store> store;
    SearchPool pool{1, 1 << 20};
    TidyLobby lobby{*store, pool};
    Service service{lobby};
};

QByteArray tokenOf(const QByteArray& who) {
    return who.left(1).leftJustified(newToken().size() / 2, '-').toHex();
}

QByteArray requestFor(const QByteArray& line) {
    QByteArrayList words = line.split(' ');
    words.resize(std::max<qsizetype>(words.size(), 3));
    const QByteArray token = tokenOf(words[0]);
    const QByteArray language = words[0].endsWith("-es") ? "es" : "en";
    return requestOf(words[1] + ' ' + words[2].replace('@', "fuzzed"),
                     "Authorization: Bearer " + token + "\r\nCookie: gato=" + token +
                         "\r\nAccept-Language: " + language + "\r\n",
                     words.sliced(3).join(' '));
}

void checkReply(const RawClient::Reply& reply) {
    require(reply.status >= 200 && reply.status < 500, "no request makes the server fail");
    const QByteArray type = reply.headers.value("Content-Type");
    if (type.contains("json")) {
        require(QJsonDocument::fromJson(reply.body).isObject(), "a reply in JSON is an object");
    } else if (type.contains("html")) {
        require(!reply.body.contains("<xss") && !reply.body.contains("a\"xss"),
                "what a player types stays text in the page");
    }
}

void send(Host& host, const QByteArray& request) {
    if (request.startsWith("HEAD") || request.contains("/events")) {
        return; // Their replies have no body to wait for.
    }
    RawClient client{host.service.server().port()};
    client.send(request);
    // This client leaves rather than wait for a computer to think.
    if (waitUntil([&] { return !client.read().isEmpty(); }, 30ms)) {
        checkReply(client.reply());
    }
    client.socket().abort();
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    startApplication();
    static const QTemporaryDir folder;
    static auto* host = new Host{folder.filePath("fuzz.sqlite")};
    Step first = firstStep({Game{}, againstComputer(2, Level::Random)},
                           host->store->deviceOf(keyOf(tokenOf("o"))).value())
                     .value();
    first.state.seed = 1;
    host->lobby.create("fuzzed", first).value();

    constexpr int mostRequests = 12;
    std::string_view lines = textOf(data, size);
    for (int sent = 0; sent < mostRequests && !lines.empty(); ++sent) {
        send(*host, requestFor(bytesOf(takeLine(lines))));
    }

    for (const QString& id : std::exchange(host->lobby.made, {})) {
        if (const auto table = host->lobby.find(id)) {
            require(host->store->load(id).value() == (*table)->state(),
                    "the store holds each table as it is");
        }
        host->lobby.remove(id).value();
    }
    return 0;
}
