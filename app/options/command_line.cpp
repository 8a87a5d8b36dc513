#include "options/command_line.h"

#include "formats/plain_text.h"
#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QTextStream>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

void translateHelp(CLI::App& app, const Wording& words) {
    const auto label = [&](const char* key, const QString& text) {
        app.get_formatter()->label(key, text.toStdString());
    };
    label("Usage", words.translate("Options", "Usage"));
    label("OPTIONS", words.translate("Options", "OPTIONS"));
    label("SUBCOMMAND", words.translate("Options", "COMMAND"));
    label("Positionals", words.translate("Options", "Arguments"));
    app.get_help_ptr()->description(words.translate("Options", "Show this help").toStdString());
    for (CLI::Option* option : app.get_options()) {
        if (option->get_group() == "Options") {
            option->group(words.translate("Options", "Options").toStdString());
        }
    }
    for (CLI::App* command : app.get_subcommands([](CLI::App*) { return true; })) {
        command->group(words.translate("Options", "Commands").toStdString());
        translateHelp(*command, words);
    }
}

} // namespace

void nameProgram(const QString& name) {
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(QStringLiteral(GATO_VERSION));
}

std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words) {
    const std::string name = QCoreApplication::applicationName().toStdString();
    app.name(name);
    app.set_version_flag("--version", name + " " GATO_VERSION)
        ->description(words.translate("Options", "Show the version").toStdString());
    translateHelp(app, words);

    // Qt's arguments are Unicode on Windows too. CLI11 wants them last first.
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Success;
    } catch (const CLI::ExtrasError&) {
        const QString extra = QString::fromStdString(CLI::detail::join(app.remaining(true), " "));
        return fail(
            BadInput,
            words.translate("Options", "“%1” was not expected. Try --help.").arg(quotable(extra)));
    } catch (const CLI::ParseError& error) {
        constexpr int longestMessage = 200;
        return fail(BadInput, quotable(QString::fromUtf8(error.what()), longestMessage));
    }
    return std::nullopt;
}

ExitCode fail(ExitCode code, const QString& message) {
    QTextStream{stderr} << QCoreApplication::applicationName() << u": "_s << plainText(message)
                        << Qt::endl;
    return code;
}

} // namespace gato
