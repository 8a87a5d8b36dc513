#pragma once

#include <QString>

#include <optional>

namespace CLI {
class App;
}

namespace gato {

class Wording;

enum ExitCode { Success = 0, Failure = 1, BadInput = 2 };

/// Names the running program, for its messages and its data folder.
void nameProgram(const QString& name);

/// Adds `--version` to `app` and reads the program's arguments into its flags. Gives an exit code
/// if that was all there is to do: the help or the version was printed, or an argument was bad.
std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words);

/// Says `message` in one line on standard error, and gives `code` back.
ExitCode fail(ExitCode code, const QString& message);

} // namespace gato
