#pragma once

#include "coach/help_gate.h"
#include "coach/question.h"
#include "search/search_pool.h"

namespace gato {

/// Finds the answer to one question at a time, off the tables' thread.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(SearchPool& pool, QObject* parent = nullptr);

    /// Turns to `question`, which is about `record`, if `gate` admits it and not too many like it
    /// are waiting. One that it is on already just goes on.
    Refusable<> ask(const HelpGate& gate, const Record& record, const Question& question);
    void stop();
    /// From now on, lines are looked for on so many threads, until they are stopped. Says whether
    /// it stopped
    /// a search for that, whose question is then to be asked again.
    bool setEndless(int threads);
    [[nodiscard]] bool isSearching() const { return question_.has_value(); }

signals:
    /// Also, for outcomes and lines, with each part that is found on the way.
    void answered(const gato::Answer& answer);

private:
    class LatestPart;

    void tellProgress();

    SearchPool& pool_;
    std::optional<Question> question_;
    std::optional<int> endlessThreads_;
    std::shared_ptr<LatestPart> latest_;
    QTimer progress_;
    Search search_;
};

} // namespace gato
