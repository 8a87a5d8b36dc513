#include "options/command_line.h"

#include "record/plain_text.h"
#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QRegularExpression>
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
    label("Positionals", words.translate("Options", "Arguments"));
    app.get_help_ptr()->description(words.translate("Options", "Show this help").toStdString());
    for (CLI::Option* option : app.get_options()) {
        if (option->get_group() == "Options") {
            option->group(words.translate("Options", "Options").toStdString());
        }
    }
}

// CLI11's messages are in English, and alone say which flag they are about.
QString flagIn(const CLI::ParseError& error) {
    static const QRegularExpression flag{uR"(-[\w-]+)"_s};
    return flag.match(QString::fromUtf8(error.what())).captured();
}

} // namespace

void nameProgram(const QString& name) {
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(QStringLiteral(GATO_VERSION));
}

std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words) {
    // Qt's arguments are Unicode on Windows too.
    return parseCommandLine(app, words, QCoreApplication::arguments().mid(1));
}

std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words,
                                         const QStringList& arguments) {
    const std::string name = QCoreApplication::applicationName().toStdString();
    if (app.get_name().empty()) {
        app.name(name);
    }
    app.set_version_flag("--version", name + " " GATO_VERSION)
        ->description(words.translate("Options", "Show the version").toStdString());
    translateHelp(app, words);

    std::vector<std::string> lastFirst;
    for (const QString& argument : arguments) {
        lastFirst.push_back(argument.toStdString());
    }
    std::ranges::reverse(lastFirst);
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Success;
    } catch (const CLI::ExtrasError&) {
        const QString extra = QString::fromStdString(CLI::detail::join(app.remaining(true), " "));
        //: %1 is what was typed.
        return fail(
            BadInput,
            words.translate("Options", "“%1” was not expected. Try --help.").arg(quotable(extra)));
    } catch (const CLI::ArgumentMismatch& error) {
        //: %1 is a flag.
        return fail(BadInput,
                    words.translate("Options", "%1 needs one value, given once. Try --help.")
                        .arg(flagIn(error)));
    } catch (const CLI::ConversionError& error) {
        //: %1 is a flag.
        return fail(BadInput, words.translate("Options", "%1 cannot take that value. Try --help.")
                                  .arg(flagIn(error)));
    } catch (const CLI::ParseError& error) {
        constexpr int longestMessage = 200;
        return fail(BadInput, quotable(QString::fromUtf8(error.what()), longestMessage));
    }
    return std::nullopt;
}

CLI::Option* addText(CLI::App& app, const char* name, const char* type,
                     std::optional<QString>& value, const QString& help) {
    const auto keep = [&value](const std::string& text) { value = QString::fromStdString(text); };
    return app.add_option_function<std::string>(name, keep, help.toStdString())->type_name(type);
}

QString aboutFlag(const char* flag, const QString& value, const QString& cause) {
    return u"%1 %2: %3"_s.arg(QLatin1StringView{flag},
                              value.isEmpty() ? u"\"\""_s : quotable(value), cause);
}

void warn(const QString& message) {
    QTextStream{stderr} << QCoreApplication::applicationName() << u": "_s << plainText(message)
                        << Qt::endl;
}

ExitCode fail(ExitCode code, const QString& message) {
    warn(message);
    return code;
}

} // namespace gato
