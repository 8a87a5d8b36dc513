#pragma once

#include "http/hosts.h"
#include "http/program.h"

#include <CLI/CLI.hpp>

namespace gato::http {

/// Adds `--host`, `--port` and `--allow-host`, whose defaults are what `options` holds now.
/// `words` is anything that can translate as QCoreApplication does. In a header, so that only a
/// program's own flags pay for compiling CLI11.
void addListenFlags(CLI::App& app, ListenOptions& options, const auto& words) {
    const auto refuse = [](const char* flag, const QString& cause) {
        throw CLI::ValidationError(flag, cause.toStdString());
    };
    const auto setHost = [&, refuse](const std::string& text) {
        const auto host = parseListenHost(QString::fromStdString(text));
        if (!host) {
            refuse("--host", words.translate("Listening", "expected an IP address or localhost"));
        }
        options.host = *host;
    };
    const auto setPort = [&, refuse](const std::string& text) {
        bool valid = false;
        options.port = QString::fromStdString(text).toUShort(&valid);
        if (!valid) {
            refuse("--port", words.translate("Listening", "expected a number from 0 to 65535"));
        }
    };
    const auto allowHosts = [&, refuse](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            options.allowedHosts.append(QString::fromStdString(name));
            if (typedHostName(options.allowedHosts.last()).isEmpty()) {
                refuse("--allow-host",
                       words.translate("Listening", "expected a name like games.example.org"));
            }
        }
    };
    const QString hostHelp =
        words.translate("Listening", "Address to listen on; 0.0.0.0 for every interface");
    const QString portHelp = words.translate("Listening", "Port to listen on; 0 picks a free one");
    const QString allowHelp =
        words.translate("Listening", "A further name that browsers may use; may be repeated");
    app.add_option_function<std::string>("--host", setHost, hostHelp.toStdString())
        ->type_name("ADDRESS")
        ->default_str(options.host == QHostAddress::Any ? "::"
                                                        : options.host.toString().toStdString());
    app.add_option_function<std::string>("--port", setPort, portHelp.toStdString())
        ->type_name("PORT")
        ->default_str(std::to_string(options.port));
    app.add_option_function<std::vector<std::string>>("--allow-host", allowHosts,
                                                      allowHelp.toStdString())
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
}

} // namespace gato::http
