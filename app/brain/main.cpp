#include "brain/brain.h"
#include "brain/inbox.h"

#include <iostream>
#include <thread>

namespace {

using gato::brain::Brain;
using gato::brain::Inbox;
using namespace std::chrono_literals;

constexpr std::string_view usage = R"(Usage: pbrain-gato [--help] [--version]

Plays five in a row by the Gomocup protocol, on standard input and output. Add it as an engine to
Piskvork, Yixin-Board or another manager, or type to it:

  START 15                 a new game on 15x15; RECTSTART W,H for other boards up to 26x26
  INFO rule 4              0 for five or more, 1 for exactly five, 4 for renju
  INFO timeout_turn 1000   also timeout_match, time_left, max_node, max_memory and thread_num
  BEGIN                    Gato moves first
  TURN 7,7                 your move, as X,Y from zero at the top left
  BOARD                    a position: lines of X,Y,1 (Gato's) and X,Y,2 (yours), then DONE
  SWAP2BOARD               a Swap2 opening: no lines of X,Y, or three, or five, then DONE
  YXSTOP                   Gato moves at once
  TAKEBACK 7,7, RESTART, ABOUT, END
)";

/// Piskvork kills an engine 0.7 s after END. A script that ends with it still gets a thought-out
/// move.
constexpr auto graceAfterEnd = 250ms;

void answerAll(Inbox& inbox) {
    Brain brain{[&] { return inbox.demandsHaste(Inbox::Clock::now()); }};
    while (const auto line = inbox.take()) {
        if (const std::string answer = brain.answer(*line); !answer.empty()) {
            std::cout << answer << '\n' << std::flush;
        }
    }
}

void readAll(Inbox& inbox) {
    for (std::string line; std::getline(std::cin, line);) {
        if (Brain::isEnd(line)) {
            inbox.close(Inbox::Clock::now() + graceAfterEnd);
            return;
        }
        inbox.put(line);
    }
    inbox.close();
}

void converse() {
    std::cin.tie(nullptr);
    Inbox inbox;
    std::thread reader{readAll, std::ref(inbox)};
    answerAll(inbox);
    reader.join();
}

} // namespace

int main(int argc, char* argv[]) {
    const std::string_view flag = argc == 2 ? argv[1] : "";
    if (argc < 2) {
        converse();
    } else if (flag == "--help" || flag == "-h") {
        std::cout << usage;
    } else if (flag == "--version") {
        std::cout << "pbrain-gato " GATO_VERSION "\n";
    } else {
        std::cerr << "pbrain-gato takes no arguments but --help or --version.\n";
        return 2;
    }
    return std::cout.flush() ? 0 : 1;
}
