#include "http/listen_flags.h"
#include "http/system.h"
#include "options/data_dir_flag.h"
#include "service/lobby/stored_lobby.h"
#include "service/service.h"
#include "store/backup.h"
#include "wording/wording.h"

#include <QCoreApplication>

using namespace gato;
using namespace Qt::StringLiterals;

namespace {

constexpr quint16 defaultPort = 8378;

void addLobbyFlags(CLI::App& app, service::LobbyLimits& limits, const Wording& words) {
    constexpr int century = 36'500;
    app.add_option(
           "--max-tables", limits.maxTables,
           words.translate("Server", "How many tables may be stored, and studies, and short links")
               .toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
        ->capture_default_str();
    app.add_option("--keep-days", limits.keepDays,
                   words
                       .translate("Server", "How long a table is kept after its last change, and a "
                                            "person after their last visit")
                       .toStdString())
        ->type_name("DAYS")
        ->check(CLI::Range(1, century).description(""))
        ->capture_default_str();
    app.add_flag(
        "--no-analysis", limits.refusesAnalysis,
        words.translate("Server", "Refuse hints, analysis, study and puzzles, as for a contest")
            .toStdString());
}

QString aboutFile(const QString& path, const QString& sentence) {
    return u"%1: %2"_s.arg(QDir::toNativeSeparators(path), sentence);
}

int writeBackup(const QString& path, const QString& copy, const Wording& words) {
    const QFileInfo target{copy};
    if (target.exists()) {
        return fail(BadInput,
                    aboutFlag("--backup", copy,
                              words.translate("Server", "That exists already. Name a new file.")));
    }
    if (target.fileName().isEmpty() || !target.dir().exists()) {
        return fail(BadInput,
                    aboutFlag("--backup", copy,
                              words.translate("Server", "Name a file in a folder that exists.")));
    }
    if (const auto written = backUp(path, target.absoluteFilePath()); !written) {
        return fail(Failure, aboutFile(written.error().path, words.refusal(written.error().error)));
    }
    return Success;
}

int restoreBackup(const QString& path, const QString& copy, const Wording& words) {
    if (!QFileInfo{copy}.isFile()) {
        return fail(BadInput, aboutFlag("--restore", copy, words.refusal(StoreError::Missing)));
    }
    const auto aside = restore(path, QFileInfo{copy}.absoluteFilePath());
    if (!aside) {
        return fail(Failure, aboutFile(aside.error().path, words.refusal(aside.error().error)));
    }
    if (!aside->isEmpty()) {
        //: %1 is a file.
        warn(words.translate("Server", "The database that was replaced is kept as %1.")
                 .arg(QDir::toNativeSeparators(*aside)));
    }
    return Success;
}

int serve(const QString& path, const http::ListenOptions& listen,
          const service::LobbyLimits& limits, const Wording& words) {
    const auto store = Store::open(path, {.limits = StoreLimits{.things = limits.maxTables}});
    if (!store) {
        return fail(Failure, aboutFile(path, words.refusal(store.error())));
    }
    const auto log = [&](const QString& sentence) { warn(aboutFile(path, sentence)); };
    (*store)->onStoredAnew([&] {
        log(words.translate("Server",
                            "Its files were deleted or moved, so the database was stored anew."));
    });

    SearchPool pool;
    service::StoredLobby lobby{**store, pool, limits};
    QObject::connect(&lobby, &service::StoredLobby::storeFailed,
                     [&](StoreError error) { log(words.refusal(error)); });
    QObject::connect(&lobby, &service::StoredLobby::swept, [&](int count) {
        if (count > 0) {
            //: %1 is a number.
            log(words.translate("Server", "Tables removed for their age: %1.").arg(count));
        }
    });
    service::Service service{lobby};
    return http::serveUntilInterrupted(service.server(), listen);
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
    std::optional<QString> backup;
    addText(flags, "--backup", "FILE", backup,
            words.translate("Server",
                            "Copy the database to a new file and exit, even while it is in use"));
    std::optional<QString> restored;
    addText(flags, "--restore", "FILE", restored,
            words.translate("Server", "Check a backup, put it in place of the database, and exit"))
        ->excludes("--backup");
    if (const auto exitCode = parseCommandLine(flags, words)) {
        return *exitCode;
    }

    const QString path = dataDir.folder().absoluteFilePath(u"server.sqlite"_s);
    if (restored) {
        return restoreBackup(path, *restored, words);
    }
    return backup ? writeBackup(path, *backup, words) : serve(path, listen, limits, words);
}
