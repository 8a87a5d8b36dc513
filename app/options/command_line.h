#pragma once

#include <QStringList>

#include <optional>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace gato {

class Wording;

enum ExitCode { Success = 0, Failure = 1, BadInput = 2 };

/// Names the running program, for its messages and its data folder.
void nameProgram(const QString& name);

/// Adds `--version` to `app` and reads the program's arguments into its flags. Gives an exit code
/// if that was all there is to do: the help or the version was printed, or an argument was bad.
std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words);
/// The same for some of the arguments: those that follow a command's name.
std::optional<ExitCode> parseCommandLine(CLI::App& app, const Wording& words,
                                         const QStringList& arguments);

/// Adds a flag or an argument that takes any text. `value` tells an empty text from none at all.
CLI::Option* addText(CLI::App& app, const char* name, const char* type,
                     std::optional<QString>& value, const QString& help);

/// `cause`, after the flag and the value that it is about.
QString aboutFlag(const char* flag, const QString& value, const QString& cause);

/// Says `message` in one line on standard error.
void warn(const QString& message);
/// As warn(), and gives `code` back.
ExitCode fail(ExitCode code, const QString& message);

} // namespace gato
