#include "cli/typed_line.h"

#include "language/language.h"
#include "wording/wording.h"

#include <QDir>
#include <QRegularExpression>

namespace gato::cli {

using namespace Qt::StringLiterals;
using Kind = TypedLine::Kind;

namespace {

struct Word {
    Kind kind;
    QString spellings; ///< Split by spaces; the help shows the first.
    QString help;
};

std::vector<Word> vocabulary(const Wording& words) {
    return {
        {Kind::Undo, words.translate("Typed", "undo back"),
         words.translate("Cli", "Take back your last move")},
        {Kind::Redo, words.translate("Typed", "redo"),
         words.translate("Cli", "Play it again after all")},
        {Kind::Hint, words.translate("Typed", "hint"),
         words.translate("Cli", "Ask for a good move, and why it is good")},
        {Kind::Threats, words.translate("Typed", "threats"),
         words.translate("Cli", "Show where each player would make a line")},
        {Kind::Outcomes, words.translate("Typed", "outcomes"),
         words.translate("Cli", "Show which moves win, draw or lose")},
        {Kind::Review, words.translate("Typed", "review"),
         words.translate("Cli", "Judge each move so far")},
        {Kind::Moves, words.translate("Typed", "moves"),
         words.translate("Cli", "List the moves so far")},
        {Kind::Level, words.translate("Typed", "level"),
         words.translate("Cli", "Show the computer’s level; another may follow")},
        {Kind::Reset, words.translate("Typed", "reset restart new"),
         words.translate("Cli", "Empty the board, and keep the score")},
        {Kind::Resign, words.translate("Typed", "resign"),
         words.translate("Cli", "Give up this game")},
        {Kind::Draw, words.translate("Typed", "draw"), words.translate("Cli", "Offer a draw")},
        {Kind::Save, words.translate("Typed", "save"),
         words.translate("Cli", "Keep the game in a file; a name may follow")},
        {Kind::Help, words.translate("Typed", "help ?"), words.translate("Cli", "Show this help")},
        {Kind::Quit, words.translate("Typed", "quit exit q"),
         words.translate("Cli", "Leave; so does Ctrl-C")},
        {Kind::Stay, words.translate("Typed", "stay"), {}},
        {Kind::Swap, words.translate("Typed", "swap"), {}},
        {Kind::Add, words.translate("Typed", "add"), {}},
        {Kind::Yes, words.translate("Typed", "yes y"), {}},
        {Kind::No, words.translate("Typed", "no n"), {}},
    };
}

Kind kindOf(const QString& spelling) {
    std::vector languages{&Wording::system()}; // First, since two may share a spelling.
    for (const Language::Spoken& language : Language::spoken()) {
        languages.push_back(&Wording::of({language.tag}));
    }
    for (const Wording* words : languages) {
        for (const Word& word : vocabulary(*words)) {
            if (word.spellings.split(u' ').contains(spelling, Qt::CaseInsensitive)) {
                return word.kind;
            }
        }
    }
    return Kind::Move;
}

// With gravity, a wide board has columns called n, q, s and y.
bool namesACell(const QString& text, const Game& game) {
    const auto cell = parseMove(game, text.toStdString());
    return !game.isOver() && (cell || cell.error() == Error::ColumnFull);
}

// People type a path here as they would to their shell.
QString pathOf(QString typed) {
    static const QRegularExpression quoted{uR"(^(["'])(.*)\1$)"_s};
    typed.replace(quoted, uR"(\2)"_s);
    return typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : typed;
}

} // namespace

TypedLine understand(const QString& line, const Game& game) {
    const QString text = line.simplified();
    if (text.isEmpty()) {
        return {};
    }
    const QString first = text.section(u' ', 0, 0);
    const Kind kind = namesACell(text, game) ? Kind::Move : kindOf(first);
    if (kind == Kind::Save) {
        return {kind, pathOf(line.trimmed().mid(first.size()).trimmed())};
    }
    if (kind == Kind::Level) {
        return {kind, text.section(u' ', 1)};
    }
    return {first == text ? kind : Kind::Move, text};
}

QString wordFor(Swap2::Choice choice, const Wording& words) {
    constexpr std::array kinds{Kind::Stay, Kind::Swap, Kind::Add};
    const auto all = vocabulary(words);
    return std::ranges::find(all, kinds[static_cast<int>(choice)], &Word::kind)
        ->spellings.section(u' ', 0, 0);
}

QString commandHelp(const Wording& words) {
    constexpr int wordWidth = 11;
    QString lines;
    for (const Word& word : vocabulary(words)) {
        if (!word.help.isEmpty()) {
            lines += u"  %1%2\n"_s.arg(word.spellings.section(u' ', 0, 0).leftJustified(wordWidth),
                                       word.help);
        }
    }
    return lines;
}

} // namespace gato::cli
