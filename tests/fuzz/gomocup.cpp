// The input is what a tournament manager sends to pbrain-gato.

#include "brain/brain.h"
#include "brain/fields.h"
#include "fuzz/target.h"

#include <regex>

using namespace gato::brain;
using namespace gato::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::regex move{R"((1?\d|2[0-5]),(1?\d|2[0-5]))"};
    static const std::regex otherReply{R"(|OK|FORBID (\d{4})*\.|(ERROR|UNKNOWN|name=)[ -~]+)"};

    Brain brain{[] { return true; }};
    for (std::string_view lines = textOf(data, size); !lines.empty();) {
        const std::string_view line = takeLine(lines);
        const std::string reply = brain.answer(line);
        if (std::regex_match(reply, move)) {
            const std::string command = wordsOf(line).first;
            require(command == "BEGIN" || command == "TURN" || command == "DONE",
                    "the brain moves only when it is asked to");
            require(brain.answer("TURN " + reply).starts_with("ERROR"), "its move takes a cell");
        } else {
            require(std::regex_match(reply, otherReply), "a reply is one line of the protocol");
        }
    }
    return 0;
}
