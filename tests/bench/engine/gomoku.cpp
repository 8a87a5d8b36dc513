// A match between two Gomocup programs on 15×15. RULE is the protocol's: 0 for five or more in a
// row, 1 for exactly five, 4 for renju. MILLISECONDS like 250:1000 gives the peer odds.
//
//   bench_gomoku PBRAIN PEER [GAMES [MILLISECONDS [SEED [RULE]]]]

#include "bench/engine/openings.h"
#include "bench/engine/tally.h"
#include "bench/engine/variant.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <map>
#include <numeric>
#include <stdexcept>

namespace {

using namespace gato;

constexpr int patienceMs = 60'000;
/// Some programs drop a command that comes right after their own move.
constexpr int pauseMs = 10;
const std::map<int, bench::Variant> variantByRule{
    {0, bench::Variant::Freestyle}, {1, bench::Variant::ExactlyFive}, {4, bench::Variant::Renju}};

class Program {
public:
    Program(const QString& path, int milliseconds, int rule)
        : path_(path), milliseconds_(milliseconds), rule_(rule) {
        process_.start(path, {});
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() {
        process_.write("END\n");
        process_.waitForFinished(patienceMs);
    }

    void startGame() {
        ask(times_.empty() ? "START 15" : "RESTART");
        knowsGame_ = false;
    }

    Cell move(const Game& game) {
        const auto text = [](Cell cell) { return QString{"%1,%2"}.arg(cell.column).arg(cell.row); };
        QString request = QString{"INFO timeout_turn %1\nINFO timeout_match 100000000\n"
                                  "INFO time_left 100000000\nINFO rule %2\n"}
                              .arg(milliseconds_)
                              .arg(rule_);
        if (std::exchange(knowsGame_, true)) {
            request += "TURN " + text(game.moves().back());
        } else {
            request += "BOARD\n";
            for (const Cell cell : game.moves()) {
                request += text(cell) + (game.at(cell) == game.turn() ? ",1\n" : ",2\n");
            }
            request += "DONE";
        }
        const auto reply = ask(request).split(',');
        times_.push_back(sinceAsked_.elapsed());
        return {reply.front().toInt(), reply.back().toInt()};
    }

    void printTimes() {
        std::ranges::sort(times_);
        const auto total = std::accumulate(times_.begin(), times_.end(), 0.0);
        std::printf("%s: %zu moves; mean %.0f ms, median %lld ms, longest %lld ms\n",
                    qPrintable(path_), times_.size(), total / static_cast<double>(times_.size()),
                    times_[times_.size() / 2], times_.back());
    }

private:
    /// The next line that is OK or a move.
    QByteArray ask(const QString& request) {
        if (sinceAnswered_.isValid()) {
            QThread::msleep(std::max<qint64>(0, pauseMs - sinceAnswered_.elapsed()));
        }
        sinceAsked_.start();
        process_.write(request.toLatin1() + '\n');
        while (process_.canReadLine() || process_.waitForReadyRead(patienceMs)) {
            const QByteArray line = process_.canReadLine() ? process_.readLine().trimmed() : "";
            if (line == "OK" || (!line.isEmpty() && QChar{line.front()}.isDigit())) {
                sinceAnswered_.start();
                return line;
            }
            if (line.startsWith("ERROR")) {
                throw std::runtime_error{path_.toStdString() + ": " + line.toStdString()};
            }
        }
        throw std::runtime_error{path_.toStdString() + ": " + process_.errorString().toStdString()};
    }

    QString path_;
    int milliseconds_;
    int rule_;
    QProcess process_;
    QElapsedTimer sinceAsked_;
    QElapsedTimer sinceAnswered_;
    bool knowsGame_ = false;
    std::vector<qint64> times_;
};

void playMatch(Program& own, Program& peer, const Rules& rules, int games, engine::Dice dice) {
    bench::Tally tally;
    Game opening;
    for (int index = 0; index < games; ++index) {
        const Mark ownMark = markAt(index % 2);
        opening = ownMark == Mark::X ? bench::fairOpening(rules, dice) : opening;
        Game game = opening;
        own.startGame();
        peer.startGame();
        while (!game.isOver()) {
            if (!game.play((game.turn() == ownMark ? own : peer).move(game))) {
                throw std::runtime_error{"A program made an illegal move."};
            }
        }
        tally.add(game, ownMark);
        std::printf("game %d, %zu moves: %s\n", index + 1, game.moves().size(),
                    tally.text().c_str());
        std::fflush(stdout);
    }
    own.printTimes();
    peer.printTimes();
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    const int games = arguments.value(3, "100").toInt();
    const QStringList times = arguments.value(4, "250").split(u':');
    const int milliseconds = times.front().toInt();
    const int rule = arguments.value(6, "0").toInt();
    if (arguments.size() < 3 || games < 1 || milliseconds < 1 || !variantByRule.contains(rule)) {
        std::fputs("Usage: bench_gomoku PBRAIN PEER [GAMES [MILLISECONDS [SEED [RULE]]]]\n",
                   stderr);
        return 2;
    }
    try {
        Program own{arguments[1], milliseconds, rule};
        Program peer{arguments[2], times.back().toInt(), rule};
        playMatch(own, peer, rulesOf(variantByRule.at(rule)), games,
                  engine::Dice{arguments.value(5, "1").toULongLong()});
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
