#include "desktop/panels/analysis_card.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "record/codes.h"
#include "wording/study_words.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace gato::desktop {

using namespace Qt::StringLiterals;

AnalysisCard::AnalysisCard(Presenter& presenter)
    : Card(true), presenter_(presenter), heading_(makeLabel(Tone::Heading)),
      text_(makeLabel(Tone::Muted)), column_(new QVBoxLayout{this}) {
    setObjectName("analysis");
    text_->setObjectName("analysisNote");
    column_->setContentsMargins(12, 10, 12, 12);
    column_->setSpacing(4);
    column_->addWidget(heading_);
    column_->addWidget(text_);
    connect(&presenter, &Presenter::changed, this, &AnalysisCard::refresh);
    hide();
}

QPushButton* AnalysisCard::rowAt(std::size_t index) {
    if (index == rows_.size()) {
        auto* row = new QPushButton;
        row->setObjectName(u"line%1"_s.arg(index + 1));
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setStyleSheet(u"text-align: left; padding: 4px 6px"_s);
        connect(row, &QPushButton::clicked, this, [this, index] {
            presenter_.act(
                study::PlayOut{presenter_.session().lines().value().lines.at(index).moves});
        });
        column_->insertWidget(static_cast<int>(index) + 1, rows_.emplace_back(row));
    }
    return rows_[index];
}

void AnalysisCard::refresh() {
    const auto found = presenter_.session().lines();
    setVisible(found.has_value());
    if (!found) {
        return;
    }
    const Wording& words = Wording::system();
    const CoachWords said = analysisIn(words, presenter_.session());
    heading_->setText(headingOf(words, said));
    text_->setText(said.text);
    for (std::size_t index = 0; index < std::max(rows_.size(), found->lines.size()); ++index) {
        QPushButton* row = rowAt(index);
        row->setVisible(index < found->lines.size());
        if (index < found->lines.size()) {
            const QStringList moves = codesOf(found->lines[index].moves);
            QStringList parts{moves.front(), worthOf(words, found->lines[index]),
                              moves.mid(1).join(u' ')};
            parts.removeAll(QString{});
            row->setAccessibleName(parts.join(u" · "));
            row->setText(fontMetrics().elidedText(row->accessibleName(), Qt::ElideRight,
                                                  text_->width() - 16));
        }
    }
}

} // namespace gato::desktop
