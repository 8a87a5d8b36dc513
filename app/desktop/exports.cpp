#include "desktop/exports.h"

#include "desktop/board/worksheet.h"
#include "desktop/presenter.h"
#include "desktop/sharing/sharing.h"
#include "formats/study_link.h"
#include "record/codes.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

// Moves alone would say nothing of a set-up, so there the whole board is drawn.
void Exports::copyMoves() const {
    const Game& position = presenter_.position();
    if (!position.setup().empty() || position.moves().empty()) {
        const auto turn = position.turn();
        const QString caption = turn ? u"\n%1 to move"_s.arg(codeOf(*turn)) : QString{};
        QGuiApplication::clipboard()->setText(rowsOf(position).join(u'\n') + caption);
        emit presenter_.noticed({tr("The position was copied, as rows of marks.")});
        return;
    }
    QGuiApplication::clipboard()->setText(codesOf(position.moves()).join(u' '));
    emit presenter_.noticed({tr("The moves were copied.")});
}

void Exports::copyLink() const {
    const Game& position = presenter_.position();
    QString page = studyLinkTo(position);
    QStringList sentences{tr("The link was copied.")};
    if (presenter_.isStudying()) {
        const QString whole = addressOf(
            u"study.html"_s, studyFields(presenter_.study().recordToKeep(), position.moves()));
        if (whole.size() <= maxStudyLinkLength) {
            page = whole;
        } else {
            sentences +=
                tr("It has only this position, as the whole study is too long for a link.");
        }
    }
    QUrl site{u"http://localhost:%1/"_s.arg(usualPort)};
    if (sharing_.isOn()) {
        site = QUrl{sharing_.linkAt(sharing_.addresses().front().address)};
    } else {
        sentences += tr("It can be pasted into any Gato. For one that opens on a phone, press "
                        "Share first.");
    }
    QGuiApplication::clipboard()->setText(site.resolved(QUrl{page}).toString(QUrl::FullyEncoded));
    emit presenter_.noticed({sentences.join(u' ')});
}

void Exports::copyPicture() const {
    QGuiApplication::clipboard()->setImage(worksheetImage(presenter_.scene()));
    emit presenter_.noticed({tr("The picture was copied.")});
}

} // namespace gato::desktop
