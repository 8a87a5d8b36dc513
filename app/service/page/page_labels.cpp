#include "service/page/page_view.h"

namespace gato::service {

using namespace Qt::StringLiterals;

QJsonObject pageLabels(const Wording& words) {
    return {
        {u"board"_s, words.translate("Page", "Board")},
        {u"score"_s, words.translate("Page", "Players and score")},
        {u"wins"_s, words.translate("Page", "wins:")},
        {u"draws"_s, words.translate("Page", "Draws")},
        {u"move"_s, words.translate("Page", "Your move")},
        {u"submit"_s, words.translate("Page", "Submit")},
        {u"hint"_s, words.translate("Page", "Hint")},
        {u"undo"_s, words.translate("Page", "Undo")},
        {u"reset"_s, words.translate("Page", "Reset")},
        {u"playAgain"_s, words.translate("Page", "Play again")},
        {u"refresh"_s, words.translate("Page", "Refresh")},
        {u"name"_s, words.translate("Page", "Your name (optional)")},
        {u"leave"_s, words.translate("Page", "Leave my seat")},
        {u"ownGame"_s, words.translate("Page", "Play a game of my own")},
        {u"restore"_s, words.translate("Page", "Back to the unfinished game")},
        {u"clearScore"_s, words.translate("Page", "Clear the score")},
        {u"goAhead"_s, words.translate("Page", "Go ahead")},
        {u"cancel"_s, words.translate("Page", "Cancel")},
        {u"hintsOn"_s, words.translate("Page", "Allow hints")},
        {u"hintsOff"_s, words.translate("Page", "Turn hints off")},
        {u"invite"_s, words.translate("Page", "Send this link to whoever should join:")},
        {u"link"_s, words.translate("Page", "Link to this table")},
        {u"copy"_s, words.translate("Page", "Copy link")},
        {u"copied"_s, words.translate("Page", "Copied")},
        {u"offline"_s, words.translate("Page", "The connection is lost. Trying again…")},
        {u"confirm"_s, words.translate("Page", "Tap again to play there.")},
        {u"howToPlay"_s, words.translate("Page", "How to play")},
        {u"keys"_s,
         words.translate("Page",
                         "On a keyboard, use the arrow keys and Enter, or just type the move.")},
        {u"newGame"_s, words.translate("Page", "New game")},
        {u"game"_s, words.translate("Page", "Game")},
        {u"custom"_s, words.translate("Page", "Custom game")},
        {u"customSummary"_s, words.translate("Page", "Any board, up to 8 players")},
        {u"width"_s, words.translate("Page", "Columns")},
        {u"height"_s, words.translate("Page", "Rows")},
        {u"k"_s, words.translate("Page", "In a row")},
        {u"players"_s, words.translate("Page", "Players")},
        {u"gravity"_s, words.translate("Page", "Marks fall")},
        {u"misere"_s, words.translate("Page", "A line loses")},
        {u"exact"_s, words.translate("Page", "A longer line does not count")},
        {u"who"_s, words.translate("Page", "Who plays")},
        {u"start"_s, words.translate("Page", "Start")},
    };
}

} // namespace gato::service
