#include "desktop/panels/clock_strip.h"

#include "desktop/look/controls.h"
#include "desktop/look/style.h"
#include "desktop/look/theme.h"
#include "desktop/panels/announcer.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QPainter>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

std::optional<ClockReading> ownersRunningClock(const Table& table) {
    const auto clocks = table.clocks();
    return clocks && clocks->running && table.state().isTurnOf(Sender::owner()) ? clocks
                                                                                : std::nullopt;
}

} // namespace

ClockWatch::ClockWatch(Presenter& presenter, QWidget* window)
    : QObject(window), presenter_(presenter) {
    ticks_.setInterval(std::chrono::milliseconds{100});
    connect(&ticks_, &QTimer::timeout, this, &ClockWatch::ticked);
    connect(&presenter.store(), &WindowStore::anyTableChanged, this, &ClockWatch::follow);
    connect(&presenter, &Presenter::changed, this, &ClockWatch::follow);
    follow();
}

void ClockWatch::follow() {
    const auto& tables = presenter_.store().shownTables();
    const auto running = std::ranges::find_if(
        tables, [](const Table* table) { return ownersRunningClock(*table).has_value(); });
    if (running != tables.end()) {
        lastRunning_ = *running;
        ticks_.start();
    } else {
        ticks_.stop();
    }
    emit ticked();
}

bool ClockWatch::windowShowsGame() const {
    return !presenter_.isAside();
}

ClockWatch::Reading ClockWatch::reading(bool seesOwnGame) const {
    const Wording& words = Wording::system();
    const auto isUnseen = [&](const Table* table) {
        return !seesOwnGame || table != &presenter_.live()->table;
    };
    Reading found;
    Clock::Time soonest = Clock::Time::max();
    for (const Table* table : presenter_.store().shownTables()) {
        if (const auto clocks = ownersRunningClock(*table);
            clocks && isUnseen(table) && clocks->due() < soonest) {
            soonest = clocks->due();
            found = {u"%1 · %2"_s.arg(words.clockElsewhere(table->state(), Sender::owner()),
                                      faceOf(soonest)),
                     clocks->isShort(*clocks->running)};
        }
    }
    if (found.text.isEmpty() && lastRunning_ && isUnseen(lastRunning_) &&
        lastRunning_->state().game().ending() == Ending::Time) {
        return {words.status(lastRunning_->state(), Sender::owner()), true};
    }
    return found;
}

ClockStrip::ClockStrip(const ClockWatch& watch, Place place)
    : watch_(watch), place_(place), announcer_(new Announcer{this}) {
    setObjectName("clockStrip");
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFont(scaled(font(), 1, QFont::Bold));
    setMargin(7);
    connect(&watch, &ClockWatch::ticked, this, &ClockStrip::refresh);
    refresh();
}

void ClockStrip::refresh() {
    const auto [words, isShort] =
        watch_.reading(place_ == Place::Window && watch_.windowShowsGame());
    setText(words);
    // Until it has a parent, showing it would open a window of its own.
    if (parentWidget() || words.isEmpty()) {
        setVisible(!words.isEmpty());
    }
    if (!std::exchange(isShort_, isShort) && isShort && isVisible()) {
        announcer_->announce(words);
    }
}

void ClockStrip::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(palette());
    QPainter painter{this};
    paintBox(painter, rect(), isShort_ ? theme.bad : theme.surface,
             isShort_ ? theme.bad : theme.accent, 2);
    painter.setPen(isShort_ ? theme.surface : theme.ink);
    painter.drawText(rect(), Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() - 2 * margin()));
}

} // namespace gato::desktop
