#include "http/listen_flags.h"
#include "http/system.h"
#include "options/data_dir_flag.h"
#include "service/lobby/stored_lobby.h"
#include "service/service.h"
#include "wording/wording.h"

#include <QCoreApplication>

using namespace gato;
using namespace Qt::StringLiterals;

namespace {

constexpr quint16 defaultPort = 8378;

void addLobbyFlags(CLI::App& app, service::LobbyLimits& limits, const Wording& words) {
    constexpr int century = 36'500;
    app.add_option("--max-tables", limits.maxTables,
                   words.translate("Server", "How many tables may be stored").toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
        ->capture_default_str();
    app.add_option("--keep-days", limits.keepDays,
                   words.translate("Server", "How long a table is kept after its last change")
                       .toStdString())
        ->type_name("DAYS")
        ->check(CLI::Range(1, century).description(""))
        ->capture_default_str();
}

} // namespace

int main(int argc, char** argv) {
    http::prepareServerProcess();
    const QCoreApplication application{argc, argv};
    nameProgram(u"gato-server"_s);
    const Wording& words = Wording::system();

    CLI::App flags{
        words
            .translate("Server",
                       "Serves Gato’s page and REST API, and keeps every table in a database.")
            .toStdString()};
    http::ListenOptions listen{.port = defaultPort};
    http::addListenFlags(flags, listen, words);
    const DataDirFlag dataDir{flags, words};
    service::LobbyLimits limits;
    addLobbyFlags(flags, limits, words);
    if (const auto exitCode = parseCommandLine(flags, words)) {
        return *exitCode;
    }

    const QString path = dataDir.folder().absoluteFilePath(u"server.sqlite"_s);
    const auto report = [&](StoreError error) {
        return fail(Failure, u"%1: %2"_s.arg(QDir::toNativeSeparators(path), words.refusal(error)));
    };
    const auto store = Store::open(path, {.historyCap = service::recordsPerTable});
    if (!store) {
        return report(store.error());
    }

    SearchPool pool;
    service::StoredLobby lobby{**store, pool, limits};
    QObject::connect(&lobby, &service::StoredLobby::storeFailed, report);
    service::Service service{lobby};
    return http::serveUntilInterrupted(service.server(), listen);
}
