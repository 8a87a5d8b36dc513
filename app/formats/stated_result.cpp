#include "formats/stated_result.h"

namespace gato {

void endAsStated(Game& game, const StatedResult& result, std::vector<FileProblem>& warnings) {
    if (game.isOver() || game.rules().players() != 2) {
        if (game.isOver() && game.winner() != result.winner) {
            warnings.push_back({FileFault::ResultDiffers});
        }
    } else if (result.winner) {
        game.forfeit(game.rules().after(*result.winner), result.ending).value();
    } else {
        game.draw(result.ending).value();
    }
}

} // namespace gato
