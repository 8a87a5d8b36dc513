// Times the solver against Pascal Pons's solver, and on empty boards. See docs/figures.md.
#include "engine/solver/solver.h"
#include "solver/four_in_a_row.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>
#include <ctime>
#include <stdexcept>

using namespace gato;
using namespace gato::test;

namespace {

/// The peer has no book either.
Solution solveWithoutBook(const Game& game, Proof proof) {
    return solver::Solver{game.rules(), Limits{}.memory}.solve(game, {}, proof);
}

double ownSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double childSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The processor time of one run of the peer, in an empty folder so that it finds no book.
double peerSeconds(const QString& peer, const std::vector<ScoredPosition>& positions) {
    std::string input;
    std::string expected;
    for (const auto& [moves, score] : positions) {
        input += moves + '\n';
        expected += moves + ' ' + std::to_string(score) + '\n';
    }
    const QTemporaryDir folder;
    const double start = childSeconds();
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(QFileInfo{peer}.absoluteFilePath(), {});
    process.write(input.c_str());
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.readAllStandardOutput() != expected.c_str()) {
        throw std::runtime_error{"the peer did not run, or did not print the published scores"};
    }
    return childSeconds() - start;
}

/// @param job A set's name, and after a colon how many of its positions to solve, if not all.
/// @return The peer's time, or 0 without a peer.
double benchSet(const QString& data, const QString& job, const QString& peer) {
    const QString name = job.section(':', 0, 0);
    const std::string path = (data + '/' + name + ".txt").toStdString();
    const auto positions =
        readPositions(path, job.contains(':') ? job.section(':', 1).toUInt() : SIZE_MAX);
    if (positions.empty()) {
        throw std::runtime_error{"no positions to solve in " + path};
    }
    const double start = ownSeconds();
    unsigned long long nodes = 0;
    for (const auto& position : positions) {
        const auto solution =
            solveWithoutBook(played(position.moves, Rules::four()), Proof::Strong);
        if (scoreOf(position, solution) != position.score) {
            throw std::runtime_error{"wrong score for " + position.moves};
        }
        nodes += solution.nodes;
    }
    const double own = ownSeconds() - start;
    std::printf("%-14s %4zu right %11llu nodes %8.3f s", qPrintable(name), positions.size(), nodes,
                own);
    const double peers = peer.isEmpty() ? 0 : peerSeconds(peer, positions);
    if (peers > 0) {
        std::printf("   peer %8.3f s, %.1f times as long", peers, peers / own);
    }
    std::printf("\n");
    return peers;
}

/// @param job Width, height and k, with commas between, and then `,gravity` if marks fall.
void benchBoard(const QString& job, double yardstick) {
    const auto number = [&](int index) { return job.section(',', index, index).toInt(); };
    const auto rules = Rules::make({.width = number(0),
                                    .height = number(1),
                                    .k = number(2),
                                    .gravity = job.endsWith(",gravity")});
    if (!rules) {
        throw std::runtime_error{job.toStdString() + ": " + std::string{describe(rules.error())}};
    }
    const double start = ownSeconds();
    const auto solution = solveWithoutBook(Game{*rules}, Proof::Weak);
    const double own = ownSeconds() - start;
    const char* value = solution.value == Value::Win    ? "win"
                        : solution.value == Value::Draw ? "draw"
                                                        : "loss";
    std::printf("%-14s %10s %11llu nodes %8.3f s", qPrintable(job), value,
                static_cast<unsigned long long>(solution.nodes), own);
    if (yardstick > 0) {
        std::printf("   %.4f of the peer's time for middle-medium", own / yardstick);
    }
    std::printf("\n");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    QCommandLineParser parser;
    parser.setApplicationDescription("Times the exact solver, in processor time on one thread.");
    parser.addHelpOption();
    parser.addOptions({{"data", "The folder of the four-in-a-row sets.", "folder", "."},
                       {"peer", "Pascal Pons's c4solver, to time on the same sets.", "program"}});
    parser.addPositionalArgument(
        "jobs", "Sets, such as end-easy or begin-hard:50, and boards: 6,5,4 or 6,5,4,gravity.");
    parser.process(application);
    if (parser.positionalArguments().isEmpty()) {
        parser.showHelp(2);
    }
    try {
        double yardstick = 0;
        for (const QString& job : parser.positionalArguments()) {
            if (job.contains(',')) {
                benchBoard(job, yardstick);
            } else {
                const double peers = benchSet(parser.value("data"), job, parser.value("peer"));
                yardstick = job == "middle-medium" ? peers : yardstick;
            }
            std::fflush(stdout);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
