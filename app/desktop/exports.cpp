#include "desktop/exports.h"

#include "desktop/board/worksheet.h"
#include "desktop/presenter.h"
#include "desktop/sharing/sharing.h"
#include "formats/study_link.h"
#include "record/codes.h"
#include "service/secrets.h"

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
        emit presenter_.noticed(Notice::passing(tr("The position was copied, as rows of marks.")));
        return;
    }
    QGuiApplication::clipboard()->setText(codesOf(position.moves()).join(u' '));
    emit presenter_.noticed(Notice::passing(tr("The moves were copied.")));
}

void Exports::copyLink() const {
    const Game& position = presenter_.position();
    QString page = studyLinkTo(position);
    QStringList sentences{tr("The link was copied.")};
    if (presenter_.isStudying()) {
        const LinkFields fields = studyFields(presenter_.study().recordToKeep(), position.moves());
        const QString whole = addressOf(u"study.html"_s, fields);
        if (whole.size() <= maxStudyLinkLength) {
            page = whole;
        } else if (const auto id = sharing_.isOn() ? snapshotOf(fields) : std::nullopt) {
            page = addressOf(u"study.html"_s, {{snapshotField, *id}});
            sentences += tr("It is a short one, which opens while this window is shared.");
        } else {
            sentences +=
                tr("It has only this position, as the whole study is too long for a link.");
        }
    }
    if (sharing_.isOn()) {
        page = sharing_.linkTo(page);
    } else {
        page.prepend(u"http://localhost:%1/"_s.arg(usualPort));
        sentences += tr("It can be pasted into any Gato. For one that opens on a phone, press "
                        "Share first.");
    }
    QGuiApplication::clipboard()->setText(page);
    emit presenter_.noticed({.text = sentences.join(u' '), .fades = sentences.size() == 1});
}

std::optional<QString> Exports::snapshotOf(const LinkFields& study) const {
    Store& store = presenter_.store().archive();
    const auto id = store.games().keepSnapshot(presenter_.device().playing().id,
                                               service::newSecret(), queryOf(study));
    return presenter_.check(refusalIn(id)) ? std::optional{*id} : std::nullopt;
}

void Exports::copyPicture() const {
    QGuiApplication::clipboard()->setImage(worksheetImage(presenter_.scene()));
    emit presenter_.noticed(Notice::passing(tr("The picture was copied.")));
}

} // namespace gato::desktop
