#include "desktop/dialogs/help_dialog.h"

#include "desktop/look/controls.h"
#include "wording/wording.h"

#include <QLabel>
#include <QVBoxLayout>

namespace gato::desktop {

HelpDialog::HelpDialog(QWidget& window, const Rules& rules) : Dialog(window, tr("How to play")) {
    const Wording& words = Wording::system();
    const auto section = [this](const QString& heading, const QStringList& sentences) {
        column().addWidget(makeLabel(Tone::Heading, heading));
        column().addWidget(makeLabel(Tone::Body, sentences.join(u' ')));
        column().addSpacing(6);
    };
    column().addWidget(makeLabel(Tone::Title, words.title(rules)));
    section(words.summary(rules), words.help(rules));
    section(tr("By keyboard"), {tr("Move with the arrows, and play with Enter."),
                                words.howToType(rules), tr("The menus show the other shortcuts.")});
    section(tr("The coach"),
            {tr("Hint suggests a move and says why. Outcomes marks each move that is proven to win "
                "(+), draw (=) or lose (−), and in how many of your moves. After a game, Review "
                "finds the move that decided it.")});
    section(tr("Opponents"),
            {tr("Click a player to change the computer’s level or to give a name. Share lets "
                "others on your network join from a browser.")});
    column().addStretch();
    setAccessibleDescription(words.help(rules).join(u' '));
}

} // namespace gato::desktop
