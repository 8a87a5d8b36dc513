#include "desktop/panels/review_strip.h"

#include "coach/review.h"
#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/look/pieces.h"
#include "desktop/look/style.h"
#include "desktop/presenter.h"
#include "record/positions.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace gato::desktop {

namespace {

/// A bar for each move: upwards while X leads, and downwards while O does.
class Bars : public QWidget {
public:
    explicit Bars(Presenter& presenter) : presenter_(presenter) {
        setObjectName("bars");
        setFixedHeight(2 * badgeSide + 2 * margin + 4);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (const Answer* found = presenter_.session().review()) {
            const qreal across = (event->position().x() - chart().left()) / chart().width();
            const auto path = presenter_.study().record().tree.pathOf(found->game.moves());
            const int moves = static_cast<int>(path.size());
            presenter_.step(
                study::GoTo{path[std::clamp(static_cast<int>(across * moves), 0, moves - 1)]});
        }
    }

    void paintEvent(QPaintEvent*) override {
        if (!presenter_.session().review()) {
            return;
        }
        const Theme& theme = Theme::of(palette());
        const BoardStyle style = styleOf(found().game.rules());
        QPainter painter{this};
        paintBox(painter, rect(), theme.surface, theme.rule);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF badge{margin, margin, badgeSide, badgeSide};
        paintBadge(painter, badge, {Mark::X, style}, theme);
        paintBadge(painter, badge.translated(0, badgeSide + 4), {Mark::O, style}, theme);
        painter.fillRect(QRectF{chart().left(), chart().center().y() - 0.5, chart().width(), 1},
                         theme.rule);
        for (std::size_t ply = 0; ply < found().review.size(); ++ply) {
            paintBar(painter, ply, theme);
        }
        if (const auto ply = decidingMove(found().game, found().review)) {
            const QPointF at = slotOf(*ply).center();
            painter.setPen(roundPen(theme.surface, 1.5));
            painter.setBrush(theme.ink);
            painter.drawPolygon(QPolygonF{{at + QPointF{0, -7}, at + QPointF{6, 0},
                                           at + QPointF{0, 7}, at + QPointF{-6, 0}}});
        }
        if (presenter_.session().judgement()) {
            painter.setPen(roundPen(theme.ink, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(
                slotOf(presenter_.study().shownMoves() - 1).adjusted(0, -2, 0, 2), 3, 3);
        }
    }

private:
    static constexpr int badgeSide = 18;
    static constexpr int margin = 6;

    [[nodiscard]] const Answer& found() const { return *presenter_.session().review(); }

    [[nodiscard]] QRectF chart() const {
        return QRectF{rect()}.adjusted(badgeSide + 2 * margin, margin, -margin, -margin);
    }

    [[nodiscard]] QRectF slotOf(std::size_t ply) const {
        const qreal width = chart().width() / static_cast<qreal>(found().review.size());
        return {chart().left() + width * static_cast<qreal>(ply), chart().top(), width,
                chart().height()};
    }

    // A proof is solid and an estimate hollow, so that colour is not needed to tell them apart.
    void paintBar(QPainter& painter, std::size_t ply, const Theme& theme) const {
        const Standing standing = Standing::after(found().review[ply]);
        const QRectF slot = slotOf(ply);
        const qreal gap = std::min(1.5, slot.width() / 5);
        QRectF bar{slot.left() + gap, slot.center().y(), slot.width() - 2 * gap,
                   -standing.lead * slot.height() / 2};
        const Piece leader{standing.lead > 0 ? Mark::X : Mark::O, styleOf(found().game.rules())};
        const bool isStroke = leader.style == BoardStyle::Paper;
        QColor colour = isStroke ? theme.stroke(leader.mark) : colourOf(leader);
        if (standing.lead == 0) {
            colour = theme.muted;
            bar.adjust(0, standing.proven ? -2 : 0, 0, standing.proven ? 2 : 0);
        }
        // A stone's colour may be the background's, so its bar has an edge.
        const QColor edge = leader.style == BoardStyle::Wood ? theme.muted : colour;
        painter.setPen(
            QPen{edge, 1, standing.proven || edge == colour ? Qt::SolidLine : Qt::DotLine});
        painter.setBrush(standing.proven ? colour : faded(colour, 0.15F));
        painter.drawRect(bar.normalized());
    }

    Presenter& presenter_;
};

} // namespace

ReviewStrip::ReviewStrip(Presenter& presenter, const Actions& actions)
    : presenter_(presenter), caption_(makeLabel(Tone::Muted)),
      thinkLonger_(makeButton(actions.thinkLonger)) {
    setObjectName("strip");
    caption_->setObjectName("standing");

    auto* grid = new QGridLayout{this};
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(new Bars{presenter}, 0, 0);
    grid->addWidget(thinkLonger_, 0, 1);
    grid->addWidget(caption_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    connect(&presenter, &Presenter::changed, this, &ReviewStrip::refresh);
    hide();
}

void ReviewStrip::refresh() {
    const StudySession& session = presenter_.session();
    const Answer* found = session.review();
    const bool isThinking = session.isThinkingAbout(Question::Kind::Review);
    const Judgement* judged = session.judgement();
    const Wording& words = Wording::system();
    const QString key = tr("Solid bars are proven, hollow ones estimates.");
    QString said =
        judged
            ? words.sentence(words.standing(Standing::after(*judged), session.position().rules()))
            : QString{};
    if (isThinking) {
        said = tr("Thinking longer…");
    }
    caption_->setText((said + u' ' + key).trimmed());
    thinkLonger_->setVisible(session.canThinkLongerAbout(Question::Kind::Review) || isThinking);
    setVisible(found && !found->review.empty() && found->game.rules().players() == 2);
    update();
}

} // namespace gato::desktop
