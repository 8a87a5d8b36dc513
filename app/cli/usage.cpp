#include "cli/usage.h"

#include "wording/wording.h"

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

/// In the order of Verb.
QStringList verbCodes() {
    return {u"play"_s, u"show"_s, u"suggest"_s, u"solve"_s, u"analyse"_s, u"review"_s, u"puzzle"_s};
}

struct Example {
    Verb verb;
    const char* arguments;
    QString purpose;
};

std::vector<Example> examples(const Wording& words) {
    return {
        {Verb::Play, "", words.translate("Usage", "Noughts and crosses against the computer")},
        {Verb::Play, "--seats human,human", words.translate("Usage", "Two people at one keyboard")},
        {Verb::Play, "--preset four --seats hard,human",
         words.translate("Usage", "Four in a row; the computer starts")},
        {Verb::Play, "game.gato", words.translate("Usage", "Go on with a saved game")},
        {Verb::Show, "show --moves \"b2 a1 c3\"", words.translate("Usage", "Draw a position")},
        {Verb::Show, "show game.psq --save game.gato",
         words.translate("Usage", "Convert a record")},
        {Verb::Suggest, "suggest --moves 1,5,2", words.translate("Usage", "What should O play?")},
        {Verb::Suggest, "suggest --batch < positions.txt",
         words.translate("Usage", "A move for each line of a file")},
        {Verb::Solve, "solve --size 4 -k 3", words.translate("Usage", "Who wins on 4×4?")},
        {Verb::Solve, "solve --preset four --moves 4453",
         words.translate("Usage", "Four in a row, after four moves")},
        {Verb::Analyse, "analyse --moves 5",
         words.translate("Usage", "Which replies hold the draw?")},
        {Verb::Analyse, "analyse game.gato --threads 0",
         words.translate("Usage", "A saved game’s next move, on every core")},
        {Verb::Review, "review --moves 5,2,1,9,7,3,4",
         words.translate("Usage", "Where did O go wrong?")},
        {Verb::Review, "review game.gato --time 2000",
         words.translate("Usage", "Look harder at a saved game")},
        {Verb::Puzzle, "puzzle --preset four --in 3 --count 5",
         words.translate("Usage", "Five wins in three moves")},
    };
}

QString row(const QString& left, int width, const QString& right) {
    return u"\n  "_s + (left + u"  "_s).leftJustified(width) + right;
}

} // namespace

std::optional<Verb> parseVerb(const QString& word) {
    const auto index = verbCodes().indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional{static_cast<Verb>(index)};
}

QString unknownVerb(const Wording& words, const QString& word) {
    //: %1 is what was typed, %2 a list of words.
    return words
        .translate("Usage", "There is no file “%1”. A command comes first, and is one of: %2.")
        .arg(quotable(word), verbCodes().join(u", "));
}

QString purposeOf(const Wording& words, Verb verb) {
    switch (verb) {
    case Verb::Play:
        return words.translate("Usage",
                               "Play noughts and crosses, or any k in a row, in the terminal");
    case Verb::Show:
        return words.translate("Usage", "Print a game, or convert it");
    case Verb::Suggest:
        return words.translate("Usage", "Ask for the computer’s move, and why");
    case Verb::Solve:
        return words.translate("Usage", "Find the exact result for the side to move");
    case Verb::Analyse:
        return words.translate("Usage", "Give the value of every legal move");
    case Verb::Review:
        return words.translate("Usage", "Judge each move of a game");
    case Verb::Puzzle:
        return words.translate("Usage", "Make puzzles with a proven solution");
    }
    return {};
}

QString footerOf(const Wording& words, Verb verb) {
    constexpr int verbWidth = 10;
    constexpr int exampleWidth = 43;
    QString text;
    if (verb == Verb::Play) {
        text = words.translate("Usage", "Commands, each with its own --help; play is the default:");
        for (const QString& code : verbCodes()) {
            text += row(code, verbWidth, purposeOf(words, *parseVerb(code)));
        }
        text += u"\n\n";
    }
    text += words.translate("Usage", "Examples:");
    for (const Example& example : examples(words)) {
        if (example.verb == verb) {
            text += row(u"gato-cli "_s + QLatin1StringView{example.arguments}, exampleWidth,
                        example.purpose);
        }
    }
    return text;
}

} // namespace gato::cli
