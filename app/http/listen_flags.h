#pragma once

#include "http/hosts.h"
#include "http/program.h"

#include <CLI/CLI.hpp>

namespace gato::http {

/// Adds `--host`, `--port` and `--allow-host`, whose defaults are what `options` holds now.
/// Inline, so that only a program's own flags pay for compiling CLI11.
inline void addListenFlags(CLI::App& app, ListenOptions& options) {
    const auto setHost = [&options](const std::string& text) {
        const auto host = parseListenHost(QString::fromStdString(text));
        if (!host) {
            throw CLI::ValidationError("--host", "expected an IP address or localhost");
        }
        options.host = *host;
    };
    const auto setPort = [&options](const std::string& text) {
        bool valid = false;
        options.port = QString::fromStdString(text).toUShort(&valid);
        if (!valid) {
            throw CLI::ValidationError("--port", "expected a number from 0 to 65535");
        }
    };
    const auto allowHosts = [&options](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            options.allowedHosts.append(QString::fromStdString(name));
            if (typedHostName(options.allowedHosts.last()).isEmpty()) {
                throw CLI::ValidationError("--allow-host",
                                           "expected a name like games.example.org");
            }
        }
    };
    app.add_option_function<std::string>("--host", setHost,
                                         "Address to listen on; 0.0.0.0 for every interface")
        ->type_name("ADDRESS")
        ->default_str(options.host == QHostAddress::Any ? "::"
                                                        : options.host.toString().toStdString());
    app.add_option_function<std::string>("--port", setPort, "Port to listen on; 0 picks a free one")
        ->type_name("PORT")
        ->default_str(std::to_string(options.port));
    app.add_option_function<std::vector<std::string>>(
           "--allow-host", allowHosts, "A further name that browsers may use; may be repeated")
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
}

} // namespace gato::http
