#include "http/listen_flags.h"
#include "http/system.h"
#include "web/gateway.h"

#include <QCoreApplication>
#include <QFile>

#include <iostream>

namespace {

constexpr quint16 defaultPort = 8080;
constexpr int badInput = 2;

constexpr const char* examples = R"(Examples:
  gato-web --route /gato=http://127.0.0.1:8378
      Serve one game at http://127.0.0.1:8080/gato/.
  gato-web --host 0.0.0.0 --route /a=http://127.0.0.1:8378 --route /b=http://127.0.0.1:8379
      Serve two to the whole network.

The address to open, and then the access log, go to standard output.)";

int refuse(const QString& cause) {
    QString line = cause;
    std::ranges::replace_if(
        line, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    std::cerr << "gato-web: " << line.toStdString() << '\n';
    return badInput;
}

// Past the C library's buffer, whose lock a blocked write would hold when the program exits.
void writeToStandardOutput(const QByteArray& lines) {
    constexpr int standardOutput = 1;
    if (QFile out; out.open(standardOutput, QFile::WriteOnly | QFile::Unbuffered)) {
        out.write(lines);
    }
}

} // namespace

int main(int argc, char* argv[]) {
    using namespace gato;

    http::prepareServerProcess();
    const QCoreApplication application{argc, argv};
    QCoreApplication::setApplicationName("gato-web");

    CLI::App flags{"The web server in front of Gato: forwards each request, by the start of its "
                   "path, to an application server.",
                   "gato-web"};
    flags.set_version_flag("--version", "gato-web " GATO_VERSION);
    flags.footer(examples);
    std::vector<std::string> routeFlags;
    flags.add_option("--route", routeFlags, "Forward paths under PREFIX to URL; may be repeated")
        ->type_name("PREFIX=URL")
        ->allow_extra_args(false);
    http::ListenOptions listen{.port = defaultPort};
    http::addListenFlags(flags, listen, application);

    // CLI11 takes the arguments last first.
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().sliced(1)) {
        arguments.insert(arguments.begin(), argument.toStdString());
    }
    try {
        flags.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        return flags.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return refuse(error.what());
    }
    if (routeFlags.empty()) {
        return refuse("give at least one route, like --route /gato=http://127.0.0.1:8378");
    }

    QStringList routeTexts;
    std::ranges::transform(routeFlags, std::back_inserter(routeTexts), &QString::fromStdString);
    auto routes = web::parseRoutes(routeTexts);
    if (!routes) {
        return refuse("--route " + routes.error());
    }
    web::Gateway gateway{*std::move(routes), writeToStandardOutput};
    return http::serveUntilInterrupted(gateway.server(), listen);
}
