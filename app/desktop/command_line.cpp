#include "desktop/launch.h"

#include "desktop/sharing/sharing.h"
#include "http/listen_flags.h"
#include "options/data_dir_flag.h"
#include "options/position_flags.h"
#include "wording/file_words.h"
#include "wording/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

using Checked = std::expected<void, QString>;

// Qt strips these itself only under QGuiApplication, which needs a display. It takes each with one
// dash or two.
QStringList withoutQtArguments(const QStringList& arguments) {
    static const QRegularExpression withValue{
        u"^--?(platform(|pluginpath|theme)|plugin|session|style(|sheet)|(|qwindow)(geometry|icon|"
        "title)|display|name|visual)$"_s};
    static const QRegularExpression alone{
        u"^--?(reverse|widgetcount|testability|(no|do)grab|(style|stylesheet)=.*)$"_s};
    QStringList ours;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (withValue.match(argument).hasMatch() && index + 1 < arguments.size()) {
            ++index;
        } else if (!alone.match(argument).hasMatch()) {
            ours += argument;
        }
    }
    return ours;
}

// A name that is no file was mistyped in a terminal. A file that can't be read, or could be several
// games, may have been double-clicked, where only the window can say so.
Checked readFile(Launch& launch, const PositionFlags& flags, const Wording& words) {
    const auto wishes = flags.wishes();
    if (!wishes) {
        return std::unexpected(wishes.error());
    }
    const auto file = readGameFile(launch.path, *wishes);
    if (!file) {
        const QString why = fileProblem(words, launch.path, file.error());
        if (!QFileInfo{launch.path}.isFile()) {
            return std::unexpected(why);
        }
        warn(why);
        return {};
    }
    auto continued = flags.gameFrom(*file, launch.path);
    if (!continued) {
        return std::unexpected(continued.error());
    }
    launch.file = std::move(*continued);
    return {};
}

Checked readGame(Launch& launch, const PositionFlags& flags, const SeatsFlag& seatsFlag,
                 const TermsFlags& termsFlags) {
    if (!flags.anyGiven() && !seatsFlag.given() && !termsFlags.anyGiven()) {
        return {};
    }
    const auto wanted = launch.file ? *launch.file : flags.game();
    if (!wanted) {
        return std::unexpected(wanted.error());
    }
    const auto terms = termsFlags.terms(wanted->record.game, wanted->record.terms);
    if (!terms) {
        return std::unexpected(terms.error());
    }
    launch.game = wanted->record.game;
    (launch.file ? launch.file->record.terms : launch.terms) = *terms;
    if (seatsFlag.given()) {
        const auto seats = seatsFlag.seats(wanted->record.game.rules());
        if (!seats) {
            return std::unexpected(seats.error());
        }
        launch.lineup = *seats;
    }
    return {};
}

} // namespace

std::expected<Launch, int> readCommandLine(const QStringList& given) {
    const Wording& words = Wording::system();
    Launch launch{.listen = {.host = QHostAddress::Any, .port = usualPort}};
    CLI::App app{words
                     .translate("Launch", "Play noughts and crosses, four in a row, gomoku and "
                                          "every game between. It opens where you left off.")
                     .toStdString()};
    std::optional<QString> path;
    addText(app, "FILE", "", path,
            words.translate("Launch", "A game to open: .gato, .sgf, .psq, or moves as text"));
    PositionFlags flags{app, words};
    SeatsFlag seatsFlag{app, words};
    TermsFlags termsFlags{app, words};
    DataDirFlag dataDir{app, words};
    app.add_flag("--share", launch.share,
                 words.translate("Launch", "Share at once, with a seat for a guest").toStdString());
    http::addListenFlags(app, launch.listen, words);
    const QStringList arguments = withoutQtArguments(given);
    if (const auto exitCode = parseCommandLine(app, words, arguments)) {
        return std::unexpected(*exitCode);
    }

    launch.dataFolder = dataDir.folder();
    launch.path = path.value_or(QString{});
    Checked checked = path ? readFile(launch, flags, words) : Checked{};
    if (checked) {
        checked = readGame(launch, flags, seatsFlag, termsFlags);
    }
    if (!checked) {
        return std::unexpected(fail(BadInput, checked.error()));
    }
    return launch;
}

} // namespace gato::desktop
