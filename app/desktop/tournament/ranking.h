#pragma once

#include "tournament/tournament.h"

#include <QWidget>

namespace gato::desktop {

/// The standings or, before the first round, who has come; as large as they fit.
class Ranking : public QWidget {
    Q_OBJECT

public:
    Ranking();

    void setTournament(const Tournament& tournament);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        friend bool operator==(const Row&, const Row&) = default;

        QString rank;
        QString name;
        QString points;
        bool hasLeft = false;
    };

    std::vector<Row> rows_;
};

/// The first three, on their steps.
class Podium : public QWidget {
public:
    void setTournament(const Tournament& tournament);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<QStringList, 3> steps_; ///< The names of those with each rank.
};

} // namespace gato::desktop
