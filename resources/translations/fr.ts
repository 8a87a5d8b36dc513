<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>Morpion, quatre en ligne, gomoku et tous les jeux intermédiaires, de 2 à 8 joueurs.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Logiciel libre sous licence MIT. Créé avec Qt %1, sous licence GNU LGPL 3.0. NOTICES.md, installé avec le manuel, en dit plus.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>dernier coup</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>dans la ligne</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>interdite</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>Le résultat ne compte plus.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Un invité (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>L’hôte</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a annulé votre coup.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a annulé un coup.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 a annulé un coup joué par %2.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a rétabli le coup annulé.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a ramené la partie à une position précédente.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a vidé le plateau.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>La partie suivante a commencé.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a lancé une revanche.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a lancé une nouvelle partie.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a repris une partie inachevée.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a rejoint la table.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a libéré votre place.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 a libéré la place occupée par %2.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 a ouvert la place de %2 à un invité.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1 a changé qui joue %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 n’a plus de nom.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1 s’appelle maintenant %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a désactivé les indices.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a activé les indices.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a effacé le score.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a arrêté le partage. La partie est conservée.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 partage de nouveau la partie.</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a rouvert la partie.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 a choisi de jouer %2.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a accepté.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a refusé.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a retiré sa proposition.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>La nulle a été acceptée.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a déclaré la partie nulle.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a choisi d’ajouter deux pions.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>La dernière partie a été nulle.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>Vous avez gagné la dernière partie.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a gagné la dernière partie.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>Une partie à la pendule est en cours&#xa0;: cela revient à l’abandonner.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Terminer cette partie par une nulle&#xa0;?</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>Une partie à la pendule est en cours. Personne ne pourra jouer tant que cette fenêtre ne sera pas de nouveau partagée&#xa0;; les pendules repartiront alors d’où elles en sont.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Cela interrompt la partie avec %1. Elle est conservée et pourra être reprise.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Cela annule un coup joué par %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Cela annule le résultat de la partie avec %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Cela laisse %1 sans place.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>Cela remet à 0 le score de ces joueurs.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>partie</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>L’ordinateur ne joue pas dans cette partie.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Niveau de l’ordinateur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>Les niveaux sont random, easy, medium, hard et best.</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>Enregistrer cette partie avant de partir&#xa0;?</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[o/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nouvelle partie.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>La partie est finie. Tapez oui ou non, ou bien annuler, bilan ou sauver.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>Chacun garde son camp.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>Les camps sont échangés.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>Encore deux pions, donc.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Au revoir.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Recherche pendant %1 s… Ctrl-C l’arrête.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Il faut un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Les thèmes de ce jeu sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>Coups du gagnant jusqu’à la fin&#xa0;; 2 par défaut</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>Une idée, comme fork, ou defend</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>Nombre de problèmes&#xa0;; 1 par défaut</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>Recréer les mêmes problèmes</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>Écrire du JSON, pour les programmes</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>Une graine est un nombre entier, 0 ou plus.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>La recherche a été arrêtée avant la fin.</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Premiers coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joue et gagne, par %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joue et fait nulle, par %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joue et perd&#xa0;; %2 résiste le plus longtemps.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 joue et perd.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>Inconnu&#xa0;: la recherche s’est terminée sans preuve.</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>gagne en %n</numerusform>
            <numerusform>gagne en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>fait nulle</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>perd en %n</numerusform>
            <numerusform>perd en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>estimation %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>correct</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>trop profond pour juger</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Le coup à retenir est le coup %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Personne n’a encore joué.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>Coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Cases marquées&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Avec le meilleur jeu, la partie finit en %n coup, en comptant les deux camps.</numerusform>
            <numerusform>Avec le meilleur jeu, la partie finit en %n coups, en comptant les deux camps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Positions examinées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>Choisissez une autre partie avec --game N&#xa0;:</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 doit jouer. Les distances comptent les coups des deux camps.</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>Il n’y a aucun coup à examiner.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Le coup %1 a décidé de la partie.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Partie à ouvrir&#xa0;: .gato, .sgf, .psq ou coups en texte</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>Quelle partie, si le fichier en a plusieurs&#xa0;; la première par défaut</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>Écrire la partie, en .sgf ou .psq si le nom finit ainsi</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random, easy, medium, hard ou best (par défaut)</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>Millisecondes de réflexion&#xa0;; 1000 par défaut, 10000 pour four</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>Trouver qui gagne, sans dire en combien de coups&#xa0;; plus rapide</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>Renoncer après ce nombre de millisecondes</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>Millisecondes de recherche au plus&#xa0;; 10000 par défaut</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>Nombre de meilleurs coups à approfondir&#xa0;; 0 pour tous</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>Millisecondes par position</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>Limiter la recherche en positions, plutôt qu’en temps</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>Threads de recherche&#xa0;; 1 par défaut, 0 pour tous les cœurs</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>Faire répéter ses choix à l’ordinateur</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>Répondre à chaque ligne de coups par une ligne de JSON</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>Une durée est un nombre entier de millisecondes, de 0 à 4294967295.</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>Le nombre de nœuds est un entier, 0 ou plus.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Le nombre de threads va de 1 à %1, ou vaut 0 pour tous les cœurs.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch lit ses parties sur l’entrée standard, et n’accepte ni fichier ni --moves.</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>Utilisez --preset ou --size.</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>Le nombre de variantes est un entier, 0 ou plus.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats&#xa0;: personne ne peut rejoindre une partie dans le terminal, donc aucune place ne peut être open.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>Pour en savoir plus, tapez aide.</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Annuler votre dernier coup</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>Le rejouer, finalement</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>Demander un bon coup, et pourquoi il est bon</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>Montrer où chaque joueur ferait une ligne</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>Montrer quels coups gagnent, font nulle ou perdent</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>Juger chaque coup joué</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>Lister les coups joués</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>Afficher le niveau de l’ordinateur&#xa0;; un autre peut suivre</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>Vider le plateau et garder le score</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Abandonner cette partie</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>Garder la partie dans un fichier&#xa0;; un nom peut suivre</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>Quitter&#xa0;; Ctrl-C aussi</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Ici, seul %1 est possible.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>Une ligne peut avoir au plus %n caractère.</numerusform>
            <numerusform>Une ligne peut avoir au plus %n caractères.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 est interdit à %2&#xa0;: cela ferait deux trois ouverts, avec %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 est interdit à %2&#xa0;: cela alignerait plus de cinq pierres, avec %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 est interdit à %2&#xa0;: cela ferait deux quatre, avec %3.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a gagné par abandon.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a gagné au temps.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a gagné sur faute.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a gagné.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>par abandon</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>au temps</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>par accord mutuel</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>sur faute</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Votre temps est écoulé.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a épuisé son temps.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a perdu sur faute.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 n’a plus que des coups interdits.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2&#xa0;: l’un pose, l’autre choisit son camp</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>Libre&#xa0;: chacun son tour dès le début</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>Choisissez votre camp</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 doit choisir un camp</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ouverture&#xa0;: jouez pour %1</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 doit jouer pour %2</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2&#xa0;: un joueur pose les premiers pions, et l’autre choisit son camp.</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Jouez pour %1, %2 et %1. L’autre joueur choisira ensuite son camp&#xa0;: gardez l’équilibre.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Jouez pour %2 et %1. L’autre joueur choisira ensuite son camp&#xa0;: gardez l’équilibre.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joue ensuite. Choisissez un camp, ou ajoutez deux pions et laissez le choix.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joue ensuite. Choisissez un camp.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Ajouter deux</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>Les pendules démarrent quand toutes les places sont prises.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>Les pendules démarrent une fois que les deux joueurs ont joué.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>À vous&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>Il vous reste moins de %n seconde.</numerusform>
            <numerusform>Il vous reste moins de %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>Cela gagne en %n coup.</numerusform>
            <numerusform>Cela gagne en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>Contre un jeu parfait, tous les coups finissent par perdre.</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 complète votre ligne et gagne.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 bloque la ligne qui se ferait avec %2.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crée deux menaces à la fois (%2), et une seule peut être parée.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crée deux menaces à la fois (%2), ce qui peut suffire pour gagner.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 lance une attaque qui semble gagner.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1 gagne en %n coup, quelle que soit la réponse.</numerusform>
            <numerusform>%1 gagne en %n coups au plus, quelle que soit la réponse.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 mène à la victoire, quelle que soit la réponse.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 est sûr&#xa0;: si chacun joue au mieux, la partie est nulle.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 résiste le plus longtemps&#xa0;: tous les coups perdent contre un jeu parfait.</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 fait un quatre imparable&#xa0;: le renju interdit à %2 de bloquer en %3.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>Le quatre ne peut pas être bloqué&#xa0;: tous les coups perdent.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 semble le plus fort, mais c’est une estimation, pas une preuve.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Prouvé</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Vous n’avez rien cédé avec %1.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Vous avez joué %1, un coup trop profond pour être jugé.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Vous avez laissé filer la victoire avec %1&#xa0;; %2 gagnait.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Avec %1, votre défaite devient forcée&#xa0;; %2 tenait bon.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Vous avez joué %1&#xa0;; %2 semble meilleur.</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 n’a rien cédé avec %2.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 a laissé filer la victoire avec %2&#xa0;; %3 gagnait.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 semble avoir laissé filer la victoire avec %2&#xa0;; %3 paraît meilleur.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 a rendu sa défaite forcée avec %2&#xa0;; %3 tenait bon.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 a ouvert la voie à sa défaite avec %2&#xa0;; %3 semble meilleur.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 a joué %2, alors que %3 gagnait tout de suite.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 perdait de toute façon, mais %2 a permis une ligne immédiate&#xa0;; %3 résistait plus longtemps.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 a permis une ligne immédiate avec %2&#xa0;; %3 l’évitait.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 a joué %2, un coup trop profond pour être jugé.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>Avec ces règles, si chacun joue au mieux, celui qui commence gagne.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>Avec ces règles, si chacun joue au mieux, la partie est nulle.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>Avec ces règles, si chacun joue au mieux, celui qui commence perd.</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Et si %1 joue %2&#xa0;?</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>Pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>Nulle, avec le meilleur jeu</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>Cela semble égal</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 gagne, avec le meilleur jeu</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 semble avoir l’avantage</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>La position a été copiée, en rangées de pions.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Les coups ont été copiés.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>Le lien a été copié.</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>C’est un lien court, qui s’ouvre tant que cette fenêtre est partagée.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>Il ne contient que cette position, car l’étude entière est trop longue pour un lien.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>Il peut être collé dans n’importe quel Gato. Pour un lien qui s’ouvre sur un téléphone, appuyez d’abord sur Partager.</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>L’image a été copiée.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>La partie n’a pas été enregistrée&#xa0;: ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Impossible de lire le fichier (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>La partie n’a pas été enregistrée (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>Un fichier de partie fait au plus 32&#xa0;Mio, et celui-ci est plus gros.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>Ce n’est pas une partie&#xa0;: Gato lit les fichiers .gato, .sgf et .psq, les listes de coups comme h8 i9, et les diagrammes faits de x, de o et de points.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>Une partie compte au plus 100&#xa0;000 coups, variantes comprises.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>Les variantes s’imbriquent sur 1&#xa0;000 niveaux au plus.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>C’est un fichier %1, que Gato ne lit pas. Convertissez la partie en SGF ou en .psq, ou copiez ses coups et collez-les.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Une partie ne peut pas être enregistrée en .%1. Choisissez .gato, .sgf ou .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>Le SGF est incorrect ici&#xa0;: un crochet ou une parenthèse manque ou n’est pas à sa place.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>L’entrée %1 de l’arbre des coups n’est pas un coup, ou n’en suit aucun.</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>C’est un lien court, qui ne contient pas la partie. Ouvrez-le dans un navigateur.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Le numéro de coup %1 n’est pas dans l’ordre. Manque-t-il des coups&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«&#xa0;%1&#xa0;» peut être un coup ou un numéro de coup. Écrivez tous les coups de la même façon, et mettez un point après chaque numéro.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Les paires de nombres sont ambiguës&#xa0;: les programmes ne comptent pas tous depuis le même coin. Notez une case par la lettre de sa colonne et le numéro de sa rangée, comme h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Ces coups conviennent à plusieurs jeux (%1). Précisez lequel.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Le JSON est incorrect ici (%1).</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Le format %1 n’existe pas&#xa0;; «&#xa0;format&#xa0;» doit valoir 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Le fichier est au format %1, qui demande une version plus récente de Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«&#xa0;%1&#xa0;» devrait donner la taille du plateau, comme «&#xa0;Piskvorky 15x15&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«&#xa0;%1&#xa0;» devrait être un coup, comme 8,8 ou 8,8,250.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>Un nom est trop long&#xa0;: il a plus de 30 accents sur une même lettre.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>Un .psq ne contient que du cinq en ligne à deux joueurs, commencé par X sur un plateau vide, sans gravité ni misère. Enregistrez cette partie en .gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>Un fichier SGF ne contient que deux joueurs. Enregistrez cette partie en .gato.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>La ligue «&#xa0;%1&#xa0;» a des règles que Gato n’applique pas&#xa0;: la partie est jugée comme un simple cinq en ligne.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>La partie s’arrête ici sans ligne, peut-être sur une défaite au temps.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%2 ne peut pas bloquer le quatre, car le renju interdit %1. %3 gagne donc.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>Un .psq ne contient pas de résultat sans ligne. Pour le garder, enregistrez la partie en .gato ou en .sgf.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>Ici, un joueur passe, joue deux fois ou reçoit des pions posés d’avance. La partie a été ouverte jusque-là.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n variante contenait un coup illégal et s’arrête juste avant.</numerusform>
            <numerusform>%n variantes contenaient un coup illégal et s’arrêtent juste avant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>Il y a %n partie ici, et elle a été ouverte.</numerusform>
            <numerusform>Il y a %n parties ici, et la première a été ouverte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>Le fichier ne contient que %n partie.</numerusform>
            <numerusform>Le fichier ne contient que %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«&#xa0;%1&#xa0;» peut être un coup, ou le score donné par un solveur aux coups précédents. Retirez l’espace, ou le score.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>Ce lien ne contient aucun coup que Gato sache lire. Téléchargez la partie depuis ce site, ou copiez ses coups.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>C’est une partie de go ou d’un autre jeu, pas de cinq en ligne.</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Le texte ne se lit pas en %1&#xa0;: les noms, étiquettes et commentaires peuvent être faux. Il utilise peut-être un encodage qu’il n’indique pas, comme GBK&#xa0;: enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>Le fichier annonce un autre résultat que celui de ses coups avec ces règles. Ce sont les coups qui décident.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>Sa pendule, son ouverture ou sa fin était illisible et a été ignorée.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>Un .psq ne contient ni pendule ni Swap2.</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>Les coups contiennent un 0&#xa0;: ils ont donc été comptés à partir de 0.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>Cette ligne a été prise pour un titre, et non pour des coups.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Les coups ont été lus comme ceux de ce jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>Un .psq ne contient ni variantes, ni commentaires, ni étiquettes, ni événement.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Malgré son nom, c’est un fichier .gato, en JSON.</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>La partie a été ouverte jusqu’à ce coup.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>Ici, quand les autres colonnes se remplissent, le compte des cases libres vous donne cette rangée.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>Elle est sur une rangée impaire, et quand le plateau se remplit, les rangées impaires reviennent à celui qui a commencé.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>Elle est sur une rangée paire, et quand le plateau se remplit, les rangées paires reviennent à celui qui a joué en second.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Patientez avec %1, et ne jouez pas sous %2. %3 n’aura plus d’autre coup et devra jouer dessous.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1 mène à une menace en attente en %2. %3 n’aura plus d’autre coup et devra jouer dessous.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 mène à un quatre que le renju interdit à l’adversaire de bloquer, comme après %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 mène à deux menaces superposées, en %2, comme après %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 mène à une fourchette en %2, comme après %3.</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>Cherchez au milieu du plateau.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>Cherchez dans la partie gauche du plateau.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>Cherchez dans la partie droite du plateau.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>Ici, un coup tranquille gagne, à la longue.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>Pas d’astuce décisive ici&#xa0;: allongez vos lignes et gênez celles de l’adversaire.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>Faire une ligne</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Menaces superposées</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>Suite forcée</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>Trois ouvert</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Quatre-trois</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Double trois</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>Piège à la faute</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Menace</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Parer une fourchette</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>Manquer sa propre ligne</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>Ne pas bloquer une ligne</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>Jouer sous une menace</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>Manquer une fourchette</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>Permettre une fourchette</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>Manquer une suite forcée</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>Permettre une suite forcée</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>Vous pouvez préparer deux menaces à la fois, en quelques coups. Partez de ce qui est marqué.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Cherchez une de vos lignes à laquelle il ne manque qu’un pion.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>L’adversaire va faire une ligne. Pouvez-vous l’en empêcher&#xa0;?</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>Un coup crée deux menaces à la fois, et une seule peut être parée.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>Créez deux menaces l’une sur l’autre. Bloquer celle du bas ouvre celle du haut.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>Enchaînez les menaces. Chacune doit être bloquée, jusqu’à celle qui ne peut plus l’être.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>Gardez une menace en attente, et laissez l’adversaire épuiser ses coups sûrs.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>Faites un trois ouvert aux deux bouts.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>Un coup fait à la fois un quatre et un trois ouvert.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>Un coup fait deux trois ouverts.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>Faites un quatre que le renju interdit à l’adversaire de bloquer.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>Créez une menace à laquelle l’adversaire doit répondre.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>L’adversaire va créer deux menaces à la fois. Pouvez-vous l’en empêcher&#xa0;?</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>Une menace adverse est en attente. Ne jouez pas dessous.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>L’adversaire pourrait gagner en enchaînant les menaces. Pouvez-vous l’en empêcher&#xa0;?</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crée deux menaces superposées, en %2. Bloquer celle du bas ouvre celle du haut.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 lance une suite de menaces&#xa0;: %2. Chacune doit être bloquée, et la dernière ne peut pas l’être.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 fait un trois ouvert, qu’il faut arrêter avant qu’il ne devienne un quatre ouvert.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 fait un quatre et un trois ouvert. L’adversaire doit bloquer le quatre, puis le trois gagne.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 fait deux trois ouverts à la fois, et une pierre ne peut pas bloquer les deux.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 menace de faire une ligne en %2, qu’il faut bloquer.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>%1 pare la fourchette que l’adversaire pouvait faire en %2.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Redemandez pour voir le coup.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 a joué %1, alors que %2 gagnait tout de suite.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Vous avez joué %1, alors que %2 complétait votre ligne.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1 avait aligné %2. %4 devait bloquer en %3.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1 avait aligné %2. Vous deviez bloquer en %3.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5 a joué %1, juste sous %2, où %3 fait une ligne. %4 était sûr.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>Vous avez joué %1, juste sous %2, où %3 fait une ligne. %4 était sûr.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 a joué %1, alors que %2 créait une menace imparable.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Vous avez joué %1, alors que %2 créait une menace imparable.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5 a joué %1, et %2 peut maintenant jouer %3, avec une menace de trop à parer. %4 l’aurait évité.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>Après votre coup %1, %2 peut jouer %3, avec une menace de trop à parer. %4 l’aurait évité.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3 a joué %1, alors qu’une suite de menaces gagnait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Vous avez joué %1, alors qu’une suite de menaces gagnait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5 a joué %1, et %2 peut maintenant gagner par une suite de menaces&#xa0;: %3. %4 l’aurait évité.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>Après votre coup %1, %2 peut gagner par une suite de menaces&#xa0;: %3. %4 l’aurait évité.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>Ce que vous avez réussi&#xa0;: le coup %1, %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>Ce que vous avez réussi&#xa0;: %n coup sans rien céder.</numerusform>
            <numerusform>Ce que vous avez réussi&#xa0;: %n coups sans rien céder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 ferait une ligne tout de suite en %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 attend sur une rangée impaire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 attend sur une rangée paire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>Personne n’est à un coup d’une ligne.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>Jouez au morpion, au quatre en ligne, au gomoku et à tous les jeux intermédiaires. Gato reprend là où vous en étiez.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Partie à ouvrir&#xa0;: .gato, .sgf, .psq ou coups en texte</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>Partager tout de suite, avec une place pour un invité</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>Aucune fenêtre ne peut s’ouvrir ici. Essayez gato-cli.</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>Le Gato déjà lancé ne répond pas&#xa0;: celui-ci joue donc sans enregistrer.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1&#xa0;: dans %n partie (%2)</numerusform>
            <numerusform>%1&#xa0;: dans %n parties (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>Une position qui vous a donné du mal attend un nouvel essai.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>Cela vous aurait servi dans les parties dont vous avez fait le bilan.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>Commencez ici. Chaque leçon dure quelques minutes.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Reprenez là où vous en étiez.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>Vous avez terminé toutes les leçons.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problème du jour</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>Faire une ligne</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>Trois pions alignés, c’est gagné. Appuyez sur le petit X.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Trois alignés&#xa0;!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>Une ligne peut aussi aller de haut en bas.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>Oui&#xa0;! Le trou était au milieu.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>Elle peut aussi aller d’un coin à l’autre.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>Oui&#xa0;! C’est aussi une ligne.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>O veut la case au petit O. Prenez-la avant lui&#xa0;!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>O a deux pions alignés. Trouvez la troisième case et prenez-la.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>Regardez aussi d’un coin à l’autre.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>Bloqué&#xa0;! Pensez-y avant chaque coup.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>Gagner avant de bloquer</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>Vous avez chacun deux pions alignés, mais c’est à vous. Gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>Oui&#xa0;! Si vous pouvez gagner, inutile de bloquer.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>Demandez-vous d’abord&#xa0;: puis-je gagner&#xa0;? Et ensuite seulement&#xa0;: dois-je bloquer&#xa0;?</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>Oui&#xa0;! Vous avez été plus rapide.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>Deux pions alignés avec la troisième case libre, c’est une menace. Créez deux menaces d’un seul coup. Puis terminez celle que O ne bloque pas.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>C’est une fourchette&#xa0;: O ne peut bloquer qu’une menace.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>Trouvez la case libre où deux de vos lignes se croisent.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>Une fourchette se fait là où deux lignes se croisent.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Parer une fourchette</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>Vous jouez maintenant O. La rangée du bas et la colonne de gauche de X se croisent dans un coin. Ne laissez pas X y faire une fourchette.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>Pas de fourchette pour X.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>X peut faire une fourchette dans chacun des deux coins libres, et vous ne pouvez pas prendre les deux. Créez une menace qui ne se bloque pas dans un coin.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>X doit bloquer, et n’a pas le temps de faire sa fourchette.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>Ne plus jamais perdre</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>Vous jouez O, et X a commencé dans un coin. Une seule case est sûre&#xa0;: celle par où passent le plus de lignes.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>Contre un coin, prenez le centre.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>X a le centre. Trois lignes passent par un coin, et deux seulement par un côté.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>Contre le centre, prenez un coin.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>X prépare une fourchette. Là encore, choisissez une case par où passent beaucoup de lignes.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>Bloquez maintenant chaque ligne, et la partie sera nulle.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatre en ligne</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>Les jetons tombent dans la case libre la plus basse. Alignez-en quatre.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>Quatre alignés&#xa0;!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>Les diagonales sont les plus faciles à rater. Cherchez un escalier qui monte.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>Bloquer un trois</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>Jaune a trois jetons dans une colonne. Mettez le vôtre là où irait le quatrième.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>Les trois en diagonale se voient moins bien. Suivez l’escalier de Jaune vers le haut.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Le centre</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>Il passe plus de lignes par la colonne du milieu que par toute autre. Commencez là.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>Avec un jeu parfait, c’est le seul premier coup qui gagne.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>L’adversaire a joué au-dessus de vous. Ne lâchez pas le milieu.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>Une fois de plus, le milieu est le seul coup qui garde la victoire.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Les bouts ouverts</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>Alignez trois jetons avec une case libre à chaque bout. L’adversaire ne peut en bloquer qu’une.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>Deux menaces à la fois, c’est une fourchette.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>Vous jouez maintenant Jaune. Les deux jetons de Rouge ont leurs bouts ouverts. Fermez-en un, juste à côté d’eux.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>Arrêtez deux jetons alignés tout en bas, avant qu’ils ne soient trois.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>Ne jamais jouer sous une menace</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>Le jeton creux montre où Jaune ferait une ligne. Cette menace attend que la case du dessous soit remplie. Ne la remplissez pas vous-même.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>La menace de Jaune reste hors d’atteinte.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>Avant de lâcher un jeton, regardez la case au-dessus de celle où il tombe. Jaune y ferait-il une ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>Aucun danger. Regardez une case plus haut avant chaque coup.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Menaces superposées</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>Vous avez deux menaces, l’une sur l’autre. Remplissez la case du dessous, et voyez ce qui arrive quand Jaune bloque.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>Bloquer la menace du bas ouvre celle du haut.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>Vous avez déjà une menace dans la colonne du milieu, une case plus haut. Trouvez à droite un coup qui crée une menace en diagonale juste en dessous.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>Le sept</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>Trois jetons en rangée et trois en diagonale qui se rejoignent dessinent un 7. Posez le coin du 7.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>La rangée et la diagonale finissent dans la même colonne&#xa0;: un sept crée donc des menaces superposées.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>Suites forcées</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>Une menace ne laisse qu’un seul coup à l’adversaire. Lâchez un jeton dans la colonne du milieu, sous votre trois en diagonale, et voyez ce que son blocage vous permet ensuite.</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>Vous avez choisi son coup à sa place.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>Vous jouez Jaune. Menacez sans arrêt, et l’adversaire n’aura jamais de coup libre. Deux coups font un trois en diagonale&#xa0;: choisissez celui de la colonne du milieu.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>Menace, blocage, menace, blocage, et puis une de trop.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>Personne ne peut passer son tour. Prenez la dernière case sûre, et Jaune devra jouer sous votre menace.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>Devoir jouer quand tous les coups perdent, cela s’appelle un zugzwang.</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>Vous jouez Jaune. Repérez votre menace, puis patientez ailleurs.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>Rouge n’avait plus d’autre choix que de jouer dessous.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Menaces paires et impaires</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>Quand les autres colonnes sont pleines, celui qui a commencé obtient les rangées impaires de la dernière. Vous avez commencé, et g5 est sur la rangée 5. Ne jouez pas dessous&#xa0;: patientez à gauche, puis jouez sur le jeton de Jaune.</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>Celui qui commence cherche une menace sur une rangée impaire.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>Vous avez Jaune et jouez en second&#xa0;: les rangées paires vous reviennent. Votre c6 est sur la rangée 6. Prenez maintenant la rangée 2 de cette colonne, et les autres rangées paires suivront.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>Celui qui joue en second cherche une menace sur une rangée paire.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>Répondre dans la même colonne</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>Vous jouez Jaune, avec une menace sur une rangée paire. Rouge vient de jouer c3. Lâchez votre jeton sur le sien, maintenant et après chacun de ses coups.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>Répondre juste au-dessus vous donne les rangées paires, où sont vos lignes.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Les quatre</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>Cinq pierres alignées, c’est gagné. Quand il n’en manque plus qu’une, on parle d’un quatre. Terminez le vôtre.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>Cinq alignées&#xa0;!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>Un quatre peut avoir un trou.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>Blanc a un quatre. Un quatre doit être bloqué tout de suite.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>Les trois ouverts</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>Votre trois a de la place aux deux bouts&#xa0;: c’est un trois ouvert. Faites-en un quatre libre aux deux bouts.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>On ne peut pas arrêter un quatre ouvert. Il faut donc arrêter le trois ouvert.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>C’est maintenant Blanc qui a le trois ouvert. Bloquez juste à côté.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>Fermé à un bout, il ne peut devenir qu’un quatre que vous pourrez bloquer.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>Un trois avec un trou est tout aussi dangereux. Arrêtez-le.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>Le trou convient, tout comme chacun des deux bouts.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Quatre-trois</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>Trouvez le point où votre rangée et votre colonne se croisent. Il fait à la fois un quatre et un trois ouvert.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>Blanc a dû bloquer le quatre, et n’a pas eu le temps d’arrêter le trois.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Double trois</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>Vous avez deux paires. Trouvez le point qui en fait deux trois ouverts.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>Blanc ne peut en bloquer qu’un.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>Gagner par des quatre</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>Blanc a un trois ouvert, mais doit d’abord bloquer chacun de vos quatre. Faites dans la rangée 8 un quatre qui renforce aussi la colonne j. Puis faites dans cette colonne un quatre qui renforce aussi la rangée 7.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>Blanc n’a jamais eu de coup libre.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>Se défendre en menaçant</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>Blanc a deux trois ouverts, et un seul coup ne peut pas bloquer les deux. Mais un quatre exige une réponse. Faites un quatre qui bloque un trois, puis bloquez l’autre.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>Un quatre vous a donné deux coups de suite.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>Au Swap2, un joueur pose les premières pierres des deux couleurs, et l’autre choisit son camp. Vous avez choisi Blanc, mais Noir a un trois ouvert. Il faut vous défendre tout de suite.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>Avant de choisir un camp, regardez quelles pierres travaillent ensemble.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>Ici, les premières pierres de Noir sont groupées et celles de Blanc dispersées&#xa0;: vous avez donc choisi Noir. Montrez pourquoi.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>Quand vous posez les pierres, donnez autant de chances aux deux camps&#xa0;: c’est l’autre joueur qui choisit.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>Les fautes du renju</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>Au renju, Noir n’a pas le droit d’aligner six pierres. Le signe montre où cela arriverait. Gagnez avec exactement cinq.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>Il en faut exactement cinq à Noir.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>Noir ne peut pas non plus faire deux trois ouverts, ni deux quatre, avec une seule pierre. Mais un quatre et un trois sont permis. Trouvez-les.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>C’est par le quatre-trois que Noir gagne au renju.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>Les pièges du renju</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>Vous jouez Blanc, à qui rien n’est interdit. Noir n’a pas le droit de jouer sur le signe. Faites un quatre dont le trou est exactement là.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>Noir n’a pas le droit de bloquer, même pour sauver la partie.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>hasard</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>best</source>
        <translation>expert</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>il faut une adresse IP ou localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>il faut un nombre de 0 à 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>il faut un nom comme games.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>Adresse d’écoute&#xa0;; 0.0.0.0 pour toutes les interfaces</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>Port d’écoute&#xa0;; 0 en choisit un libre</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>Autre nom que les navigateurs peuvent utiliser&#xa0;; peut être répété</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>&amp;Marquer des cases</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>&amp;Juger le coup</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Aucun signe</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>ou %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>Vous avez demandé à annuler un coup. En attente de la réponse…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>Vous avez proposé la nulle. En attente de la réponse…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>Vous avez demandé à effacer le score. En attente de la réponse…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 propose la nulle.</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 demande à remettre le score à 0.</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 demande à annuler le résultat et à continuer.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 demande à annuler %2, et le résultat avec.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 demande à annuler %2.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 demande à annuler %2 et tous les coups suivants.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Accepter la nulle</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>L’effacer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>«&#xa0;%1&#xa0;» n’était pas attendu. Essayez --help.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 demande une seule valeur, donnée une seule fois. Essayez --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 n’accepte pas cette valeur. Essayez --help.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>Indiquez le chemin d’un dossier.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>Où garder les parties&#xa0;; par défaut, le dossier de données du système</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic, four, gomoku, party ou renju&#xa0;; les autres options priment</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>Le plateau, comme 7x6 ou 15&#xa0;; de 1 à 26 par côté</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>Écrivez la taille sous la forme 7x6, ou 15.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>%1 a ses propres règles (%2), que les options ne peuvent pas changer.</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>Minutes par joueur et secondes ajoutées par coup, comme 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>Un joueur pose trois pions, l’autre choisit son camp</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>Écrivez-la sous la forme 5+3.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>Qui joue chaque camp, comme human,hard. Niveaux&#xa0;:
random, easy, medium, hard et best.
Dans une fenêtre partagée, open attend un invité</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>Ce jeu a %n joueur, à qui il faut une place.</numerusform>
            <numerusform>Ce jeu a %n joueurs, et il faut une place à chacun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>Coups à jouer d’abord, comme &quot;b2 a1&quot; ou 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>Position de départ, comme XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>Qui commence&#xa0;; par défaut, selon le nombre de pions</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 a son propre départ, que les options ne peuvent pas changer.</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gagne en %n</numerusform>
            <numerusform>Gagne en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Perd en %n</numerusform>
            <numerusform>Perd en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perd</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1&#xa0;% de chances</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>Peut tenir</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>Avec le meilleur jeu, une victoire en 2 (+2) arrive à votre deuxième coup, une défaite en 2 (−2) juste après, et = indique la nulle.</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>Aucun coup n’est prouvé.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>Les autres coups ne sont pas prouvés.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>D’autres coups gagnent. Voici les plus rapides trouvés.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>Tout le reste perd, ou n’est pas prouvé.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>Un coup marqué&#xa0;? peut tenir. Tout le reste perd.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>Tous les coups perdent.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>Tout le reste perd.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n partie vous attend</numerusform>
            <numerusform>%n parties vous attendent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>Un navigateur peut être à %n table. Quittez-la ou fermez-la d’abord dans «&#xa0;Parties&#xa0;».</numerusform>
            <numerusform>Un navigateur peut être à %n tables. Quittez-en ou fermez-en d’abord une dans «&#xa0;Parties&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Rejoindre (%1)</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>L’hôte a changé les places&#xa0;: maintenant, vous regardez.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Toutes les places sont prises&#xa0;: vous regardez.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>Si l’une était la vôtre, demandez à l’hôte de la libérer.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>Vous ne pouvez que regarder tant que vous n’appuyez pas sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>Cet invité était déjà parti&#xa0;: rien n’a été fait.</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>La connexion est perdue, ou l’hôte a arrêté le partage. Nouvel essai…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>La connexion est perdue. Nouvel essai…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>«&#xa0;Qui aligne perd&#xa0;» ne se joue qu’à deux.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>«&#xa0;À aligner&#xa0;» doit être compris entre 2 et le plus grand côté du plateau.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>cet appareil</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en ligne</translation>
    </message>
    <message>
        <source>away</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nom pour %1</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>Libérer la place occupée par %1 (%2)</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Laisser %1 revenir</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Partie nulle.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Inachevée.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>Il y a moins d’un jour</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Il y a %n jour</numerusform>
            <numerusform>Il y a %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Étude&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>%n partie endommagée ne peut pas être affichée.</numerusform>
            <numerusform>%n parties endommagées ne peuvent pas être affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>Vos parties sont conservées sur l’ordinateur de l’hôte, jusqu’à ce que vous les supprimiez ou que l’hôte efface votre profil.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Votre dernière partie est conservée.</numerusform>
            <numerusform>Vos %n dernières parties sont conservées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>Elles disparaissent %n jour après votre dernière visite, et une table autant de temps après son dernier changement&#xa0;; au bout d’un jour, si personne n’y a joué ni été invité.</numerusform>
            <numerusform>Elles disparaissent %n jours après votre dernière visite, et une table autant de temps après son dernier changement&#xa0;; au bout d’un jour, si personne n’y a joué ni été invité.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>Ce navigateur peut être à %n table, et la retrouve grâce à son cookie.</numerusform>
            <numerusform>Ce navigateur peut être à %n tables, et les retrouve grâce à son cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>Quitter cette table&#xa0;? Quelqu’un d’autre pourra prendre votre place.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>Fermer cette table&#xa0;? Son lien et son score disparaîtront avec elle. Chacun garde ses parties.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>Supprimer cette partie de votre liste, avec vos notes&#xa0;? Les autres la gardent, et le score ne change pas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>Joueurs et score</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>victoires&#xa0;:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>Type de gomoku</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>Pendule et ouverture</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Votre nom (facultatif)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>Quitter ma place</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>Lancer ma propre partie</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Effacer le score</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Autoriser les indices</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Désactiver les indices</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>Envoyez ce lien à qui doit vous rejoindre&#xa0;:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>Lien vers cette table</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>Touchez encore pour jouer là.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>Au clavier, utilisez les flèches et Entrée, ou tapez simplement le coup.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Jeu sur mesure</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>Tout plateau, jusqu’à 8 joueurs</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Joueurs, dans l’ordre de jeu</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Choisir chaque place</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>Inviter un ami à une nouvelle partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>Cette table aura son lien dès le premier coup, ou avec une nouvelle partie.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Personne n’a encore joué.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>Ici, seuls les joueurs ont un nom.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>Avec ces personnes</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>À une nouvelle table</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>Avec les personnes de cette table, ou à une nouvelle table qui aura son propre lien&#xa0;?</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Recherche d’un indice…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>Votre coup est en route. Gardez cette page ouverte&#xa0;: il sera renvoyé jusqu’à ce qu’il arrive.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>Aucune réponse&#xa0;: cela n’a peut-être pas été fait.</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>C’est trop long pour cette page. La fenêtre de Gato peut l’ouvrir.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>Vous n’êtes encore à aucune table.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>Aucune partie passée.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Parties plus anciennes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>On vous attend</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Bilan de la partie</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>Voir quoi en retenir</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>D’après vos bilans</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Faites le bilan d’une partie, et ses types d’erreurs s’afficheront ici.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Menaces</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dites-moi</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>En jeu parfait</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Un tournoi</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Retour au tournoi</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>S’inscrire</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>Aller à mon plateau</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Quitter le tournoi</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Combien de temps avez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>Ouverture Swap2 au gomoku et au renju</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>Créer le tournoi</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>Chacun s’inscrit avec un nom, et Gato forme les rencontres à chaque ronde.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Afficher au projecteur</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Autre téléphone</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Ajouter un chat</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Clore les inscriptions</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvrir les inscriptions</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminer ici</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>Grille à imprimer</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Enregistrer en CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>Enregistrer les parties en SGF</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Autre essai</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>Gagner en</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>Étudier cette position</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Verdicts</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>En faire la variante principale</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>Joueurs et résultat</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>Réfléchir plus</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Début de la partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Qui menait</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>Numéros des coups</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Quitter la variante</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>Supprimer la variante</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>Ou un plateau vide&#xa0;:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>Coups, diagramme, lien ou SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>Copier le lien ou les coups</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>Lien vers cette étude</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>Copier les coups</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>Un lien montre l’étude telle qu’elle est maintenant, avec ses variantes et ses commentaires.</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>Elle est conservée dans Parties.</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>Rétablir la variante</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>Ici, la pendule s’est arrêtée. La vraie tourne peut-être encore.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>Les pendules sont arrêtées aussi.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>Temps écoulé. Voir la partie</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>Créer un lien court</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Nouvelle personne</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>Continuer sur un autre appareil</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>Afficher un lien et un code QR</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Lien pour continuer</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>J’ai un lien d’un autre appareil</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>Battu sans aide</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>Gato a besoin d’un cookie pour savoir quelle place est la vôtre. Autorisez les cookies pour ce site, puis réessayez.</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Nom et image&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quiconque ouvre le lien dans les dix minutes joue en tant que %1, avec ses parties et ses problèmes.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Oublier %1 sur cet appareil</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Oublier %1 sur cet appareil&#xa0;? Ses parties sont conservées, mais seul un autre appareil qui les a, ou l’hôte d’une fenêtre partagée, pourra les faire revenir.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 retrouvera sur cet appareil ses parties, ses problèmes et ses places.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Continuer en tant que %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 joue. Changer</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>Ses variantes et ses commentaires sont trop longs pour cette page. La fenêtre de Gato peut les ouvrir.</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>Cette étude n’existe pas. Le lien est peut-être coupé, ou son auteur n’est plus enregistré ici.</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>Continuer avec ce téléphone</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>Cette table n’existe pas. Son hôte l’a fermée, ou elle a expiré après %n jour sans jeu. Demandez un nouveau lien, ou lancez votre propre partie.</numerusform>
            <numerusform>Cette table n’existe pas. Son hôte l’a fermée, ou elle a expiré après %n jours sans jeu. Demandez un nouveau lien, ou lancez votre propre partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Retour à la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>Retour à la partie inachevée</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sans image</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Pas tout à fait&#xa0;: %1 ne gagne pas tout de suite.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Pas tout à fait&#xa0;: après %1, %2 joue %3 et gagne.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Pas tout à fait&#xa0;: après %1, %2 joue %3 et finit par gagner. Suivez les numéros.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Pas tout à fait&#xa0;: après %1, %2 répond %3, et vous ne gagnez plus à temps.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Pas tout à fait&#xa0;: après %1, %2 répond %3, et votre position est moins bonne.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>Résolu, et la leçon est finie. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>Résolu du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>L’idée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>L’idée&#xa0;: penser d’abord à la réponse adverse.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>Il reviendra dans quelques jours.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>C’est le seul qui reste. Essayez encore une fois.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>Vous avez résolu le problème du jour. Un nouveau arrive demain.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>Ici, un coup distrait perd vite. Trouvez-en un qui tient.</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>Du jour ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>S’exercer</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1 joue et gagne en %n</numerusform>
            <numerusform>%1 joue et gagne en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joue et se défend</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joue&#xa0;: trouvez le meilleur coup</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Recherche d’un problème…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>Le calcul a pris trop de temps&#xa0;: cet essai ne compte pas. Réessayez.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Jouez %1.</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Bien&#xa0;: %1 a dû bloquer en %2. Terminez maintenant la défense.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Exact. %1 répond %2. Il vous reste %n coup.</numerusform>
            <numerusform>Exact. %1 répond %2. Il vous reste %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>Il ne reste aucune erreur dans vos dernières parties. Quand vous en ferez une, vous pourrez réessayer ici.</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>Aucun problème de ce type n’a été trouvé avec ces règles.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n problème résolu</numerusform>
            <numerusform>%n problèmes résolus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>Ne pas jouer dessous</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>Parer une suite forcée</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>Toute victoire</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Déclarer la nulle</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirer le coup</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>Vider le plateau</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Revenir à cette partie</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Changer les joueurs</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Effacer le score</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Arrêter le partage</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Lancer la nouvelle partie</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>hors score</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Étude&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>Coup %1, «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Il manque le champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être un nombre entier.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Le champ «&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être du texte.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être un objet.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>Chaque côté du plateau doit faire de 1 à 26 cases.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>Le nombre à aligner (k) doit être compris entre 2 et le plus grand côté du plateau.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>Il faut de 2 à 8 joueurs.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>Le mode misère ne se joue qu’à deux.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>Le plateau serait plein avant que quiconque ait joué assez de coups pour faire une ligne.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>Les jeux prédéfinis sont classic, four, gomoku, party et renju.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>Celui qui commence ne fait pas partie des joueurs.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>Le renju est un cinq en ligne à deux joueurs, et ne se combine avec aucune autre règle.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Le renju interdit ce coup à %1.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>L’abandon et les pendules sont réservés aux parties à deux.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>Une partie qui ne s’est pas décidée sur le plateau doit avoir un gagnant, et finir par resigned, time ou foul.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>Une pendule va de 1 seconde à 180 minutes, et ajoute de 0 à 600 secondes par coup.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>La seule ouverture est Swap2. Elle sert au cinq en ligne à deux joueurs, sur un plateau vide.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>Il faut d’abord choisir un camp.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>Ce choix n’est pas possible maintenant.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Ce n’est pas un coup.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>C’est en dehors du plateau.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Cette case est prise.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Cette colonne est pleine.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>Un pion tomberait plus bas que cette case.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>La partie n’est pas encore finie.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Il n’y a aucun coup à annuler.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Il n’y a aucun coup à rétablir.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>Seule une partie à deux peut être résolue.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>La position doit avoir autant de rangées que le plateau, et un pion ou «&#xa0;.&#xa0;» par case.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>Une position ne peut contenir que les pions des joueurs, et «&#xa0;.&#xa0;» pour une case vide.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>Une position de départ ne peut pas contenir de ligne complète.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>Jouer chacun son tour ne peut pas donner ces nombres de pions&#xa0;: précisez qui commence.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>Vous n’avez pas de place à cette table&#xa0;: vous ne pouvez que regarder.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas votre tour.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>Le plateau avait déjà changé&#xa0;: rien n’a été fait.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>Vous avez déjà une place.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>Aucun invité n’occupe cette place.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>Quelqu’un porte déjà ce nom sur cet appareil.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>Une même personne ne peut pas avoir deux places.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>Un nom compte au plus 24 caractères.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>Une place vaut human, open, random, easy, medium, hard ou best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>Il faut une place par joueur.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>Au moins une place doit être pour une personne.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>Il n’y a aucune partie inachevée à reprendre.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>Les indices sont désactivés dans cette partie.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>Personne n’a encore rejoint la partie&#xa0;: il n’y a pas d’adversaire devant qui abandonner.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>Pas d’indices tant que les camps ne sont pas choisis.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>L’hôte de ce serveur a désactivé les indices, l’analyse, l’étude et les problèmes.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>Cette place n’est pas libre.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>Cette partie n’est pas parmi les vôtres. Elle a été supprimée, ou elle est à quelqu’un d’autre, qui peut vous en envoyer le lien.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>Cette personne ne joue pas sur cet appareil.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>Ce lien a déjà servi, ou date de plus de dix minutes. Demandez-en un nouveau sur l’autre appareil.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>Cet appareil ne peut pas accueillir plus de personnes. Oubliez-en d’abord une.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>Vous avez atteint le maximum d’études, ou de liens courts, conservés ici. Supprimez d’abord une étude.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>Ce serveur est plein. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Une autre proposition attend sa réponse.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>Cela a été refusé. Vous pourrez redemander après le prochain coup.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>C’est impossible dans une partie de tournoi.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>Ce tournoi n’existe pas.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>Seul l’organisateur du tournoi peut faire cela.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>Ce tournoi n’accepte plus de joueurs. Demandez à l’organisateur d’ouvrir les inscriptions.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>Un tournoi compte au plus 128 joueurs.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Ce tournoi est terminé.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>Le tournoi a commencé&#xa0;: ses rondes et sa pendule ne changent plus.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>Une ronde est encore en cours.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>Il faut au moins deux joueurs pour un tournoi.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>Dans un tournoi, chaque joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>Un tournoi compte de 1 à 127 rondes, et une rencontre de 1 à 10 parties.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>Les points se comptent par demi-points, à partir de 0, et leur total ne dépasse pas le nombre de parties de la rencontre.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>Les indices ne s’activent ou se désactivent qu’avant le premier coup ou le premier indice d’une partie, pour que les deux camps soient à égalité.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>L’ordinateur est occupé. Redemandez dans un instant.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>Cette table n’existe pas. Elle a peut-être été supprimée.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>Ce serveur ne peut pas accueillir une table de plus.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>Seul le propriétaire de cette fenêtre peut créer et supprimer ses tables et ses tournois.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>Impossible d’ajouter d’autres variantes ou commentaires ici. Supprimez-en d’abord.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>Un commentaire compte au plus 2&#xa0;000 caractères.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>Le disque est plein&#xa0;: rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>Un autre programme a verrouillé la base de données&#xa0;: rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>La base de données est endommagée. Elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>La base de données vient d’une version plus récente de Gato. Elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>Un autre Gato utilise la base de données.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>C’est la base de données d’un autre programme. Elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>Il n’y a pas de base de données ici.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>Le fichier -wal à côté de la base de données appartient à une base disparue. Remettez celle-ci en place, ou déplacez le fichier -wal.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>Le fichier .lock à côté de la base de données n’est pas celui de Gato. Déplacez-le.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>Impossible de créer le dossier de données&#xa0;: un fichier occupe sa place.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>Une autre base de données ou un autre Gato a pris la place&#xa0;: rien n’a été modifié. Il faut relancer Gato.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>Impossible de lire ou d’écrire la base de données&#xa0;: rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>À aligner</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>Combien de pions aligner pour faire une ligne</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>De 2 à 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>Les pions tombent</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>Les pions tombent au bas de leur colonne</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Qui aligne perd</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>Faire une ligne fait perdre</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>Lignes trop longues ignorées</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>Une ligne de plus de k pions ne compte pas</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>X ne peut faire ni six, ni deux quatre, ni deux trois ouverts</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exactement cinq</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatre en ligne</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exactement cinq</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Jeu sur mesure</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>exactement %n à aligner</numerusform>
            <numerusform>exactement %n à aligner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n à aligner</numerusform>
            <numerusform>%n à aligner</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>les&#xa0;pions&#xa0;tombent</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>qui aligne perd</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>renju</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>Chacun son tour, choisissez une colonne. Votre pion y tombe dans la case libre la plus basse.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>Chacun son tour, posez votre pion sur une case libre.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>Celui qui aligne %n pion, à l’horizontale, à la verticale ou en diagonale, perd.</numerusform>
            <numerusform>Celui qui aligne %n pions, à l’horizontale, à la verticale ou en diagonale, perd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>Le premier qui aligne %n pion, à l’horizontale, à la verticale ou en diagonale, gagne.</numerusform>
            <numerusform>Le premier qui aligne %n pions, à l’horizontale, à la verticale ou en diagonale, gagne.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Une ligne plus longue ne compte pas.</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1 n’a pas le droit, en un seul coup, d’aligner plus de cinq pierres, ni de faire deux quatre ou deux trois ouverts, sauf si ce coup en aligne cinq. Ces cases sont marquées. S’il n’en reste pas d’autre, %1 perd. %2 peut jouer partout.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>Surveillez le joueur qui vous suit&#xa0;: après vous, plus personne ne peut l’arrêter.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>Si le plateau se remplit avant, la partie est nulle.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>Tapez une colonne&#xa0;: de 1 à %1, ou de a à %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>Tapez un nombre de 1 à %1, ou une case comme %2.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>Nombre maximal de tables conservées, d’études et de liens courts</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>Durée de conservation d’une table après son dernier changement, et d’une personne après sa dernière visite</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>Refuser les indices, l’analyse, l’étude et les problèmes, comme pour un concours</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>Ce fichier existe déjà. Indiquez-en un nouveau.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Indiquez un fichier dans un dossier qui existe.</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>La base de données remplacée est conservée sous %1.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>Ses fichiers ont été supprimés ou déplacés&#xa0;: la base de données a été réenregistrée.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Tables trop anciennes supprimées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>Sert la page et l’API REST de Gato, et conserve chaque table dans une base de données.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>Copier la base de données dans un nouveau fichier et quitter, même si elle est utilisée</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>Vérifier une sauvegarde, la mettre à la place de la base de données et quitter</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>Un choix vaut stay, swap ou add.</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>Envoyez votre jeton sous la forme «&#xa0;Authorization: Bearer TOKEN&#xa0;».</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>Le corps n’est pas du JSON&#xa0;: %1, à l’octet %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>Le corps doit être un objet JSON.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>Le champ «&#xa0;mark&#xa0;» doit être l’un des pions de cette partie.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>Un niveau vaut random, easy, medium, hard ou best.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Il n’y a rien à cette adresse.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>Cette adresse n’accepte que %1.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>La page n’accepte que les formulaires encodés en URL.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>Le formulaire ne contient ni coup ni action connue.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>Le formulaire doit indiquer une table ou une partie, et une action connue.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>Le formulaire doit indiquer une action connue.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>Cette demande venait d’un autre site&#xa0;: elle a été ignorée.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Problèmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>Le premier coup, et une façon de conclure.</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>Beige</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Profondeur %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>Bilan de la variante</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Parcourez les coups. Un point d’interrogation signale une erreur.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>Le coup décisif</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>Le coup décisif de la variante</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>Le coup à retenir</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>Continuez si vous voulez&#xa0;: le coach répond à chaque coup.</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>C’est ça</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 ne vaut pas mieux. Regardez la suite, puis réessayez.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>Ici, au coup %1, vous avez joué %2.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>Ici, au coup %1, %2 a joué %3.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Affichage de la suite</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Essai de coups</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>Le début de la partie</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>Appuyez sur une case pour poser un pion, ou pour le retirer.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>Appuyez sur une case pour y mettre ce repère (%1), ou pour le retirer.</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>Jouez un meilleur coup sur le plateau.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>Appuyez sur une case pour demander «&#xa0;et si l’adversaire joue là&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>La partie reste telle quelle.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Essayez des coups pour les deux camps.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1&#xa0;: réflexion…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Essayer plutôt %1</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>La suite</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>Voici la suite que prévoit l’analyse. Remontez-la coup par coup, ou essayez un autre coup.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Recherche du meilleur coup…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Examen de la partie…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Ces règles</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Menaces</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Verdicts</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Ils s’affichent quand c’est votre tour.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ce sont les chances de %1, si les deux camps jouent bien.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>Appuyez sur une suite pour la dérouler.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>Gagne en %n au plus</numerusform>
            <numerusform>Gagne en %n au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>Perd en %n au plus</numerusform>
            <numerusform>Perd en %n au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Aucun coup n’a décidé de cette partie&#xa0;: %1 avait une victoire forcée dès le début, et ne l’a jamais lâchée.</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>Aucun coup perdant n’a été trouvé dans cette partie.</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>Personne ne s’est trompé&#xa0;: aucun coup n’a rien cédé.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>Aucun coup décisif n’a été trouvé dans cette partie.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>%1 is a heading, which this ends as a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The computer (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>L’ordinateur (%1)</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Un ancien joueur (%1)</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Ordinateur (%1)</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>Un invité, par lien</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>Quelqu’un sur cet appareil</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>Un ami, par lien</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>Un ami, ici</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Quelqu’un sans nom</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 joue maintenant aussi sur un autre appareil.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 a joué %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Vous gagnez avec %1&#xa0;!</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>On attend quelqu’un pour jouer %1</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>À vous (%1)</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 doit jouer</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>Le temps est écoulé, mais l’autre joueur ne pouvait pas gagner. Partie nulle.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Partie nulle, par accord mutuel.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Partie nulle.</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Vous avez joué %2 pour %1.</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>%2 a été joué pour %1.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1 a joué %3 pour %2.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Vous avez joué %1.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>Vous commencez la prochaine partie.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 commence la prochaine partie.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Rejouer&#xa0;? Vous commencez avec %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Rejouer&#xa0;? %1 commence.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>Score&#xa0;: %1, nulles&#xa0;%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1 a utilisé %n indice.</numerusform>
            <numerusform>%1 a utilisé %n indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Cette partie ne rapporte pas de point.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ Votre première victoire contre le niveau %1&#xa0;!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>Bien joué. Une partie tient souvent à un seul coup.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>Vous enchaînez les victoires. Envie d’un chat plus fort&#xa0;?</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>Ce chat est coriace. En voulez-vous un plus gentil&#xa0;?</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Jouer au niveau %1</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 a fait une ligne.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Ronde %1&#xa0;: contre le n°</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Ronde %1&#xa0;: points</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>exempt</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>Le tournoi est terminé&#xa0;: avec une ronde de plus, quelqu’un retrouverait le même adversaire.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>L’organisateur a mis fin au tournoi.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Le tournoi est terminé.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 ne joue pas cette ronde</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n partie par rencontre</numerusform>
            <numerusform>%n parties par rencontre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>Cela dure jusqu’à %n minute environ.</numerusform>
            <numerusform>Cela dure jusqu’à %n minutes environ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>En attente de joueurs</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n joueur pour l’instant</numerusform>
            <numerusform>%n joueurs pour l’instant</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ronde %1 sur %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>La ronde %1 sur %2 est finie</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1, vous terminez au rang %2.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, vous n’êtes plus dans le tournoi.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, vous ne jouez pas cette ronde. Cela compte comme une victoire.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1, vous jouez contre %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, votre inscription est faite. Votre plateau s’ouvrira tout seul au début de la prochaine ronde.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Lancer la ronde %1</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>À égalité, l’avantage va à qui a rencontré des adversaires ayant plus de points (Buchholz), puis à qui a battu ceux qui en ont le plus (Sonneborn–Berger). Être exempt compte comme battre un égal.</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Retirer %1 du tournoi&#xa0;? Ses parties inachevées compteront comme perdues.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>Quitter le tournoi&#xa0;? Vos parties inachevées compteront comme perdues.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>Terminer le tournoi maintenant&#xa0;? Les parties inachevées ne compteront pour personne.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Le premier téléphone qui ouvre ce lien continue ce tournoi pour %1.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>Ronde %1&#xa0;: vous jouez contre %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>L’organisateur a mis fin à cette rencontre.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>Cette rencontre est terminée.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>La prochaine partie commence toute seule dans quelques secondes.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>Ronde %1, partie %2 sur %3.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>annuler retour</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>rétablir retablir refaire</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>menaces</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>verdicts</translation>
    </message>
    <message>
        <source>review</source>
        <translation>bilan</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>vider recommencer nouvelle</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonner abandon</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>nulle nul</translation>
    </message>
    <message>
        <source>save</source>
        <translation>sauver enregistrer sauvegarder</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>aide ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>quitter sortir q</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>garder rester</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>échanger echanger changer</translation>
    </message>
    <message>
        <source>add</source>
        <translation>ajouter</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>oui o</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>non n</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>Morpion contre l’ordinateur</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>Deux personnes au même clavier</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>Quatre en ligne&#xa0;; l’ordinateur commence</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Continuer une partie enregistrée</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>Dessiner une position</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>Convertir une partie</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>Que doit jouer O&#xa0;?</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>Un coup par ligne d’un fichier</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>Qui gagne en 4×4&#xa0;?</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>Quatre en ligne, après quatre coups</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>Quelles réponses tiennent la nulle&#xa0;?</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>Le coup suivant d’une partie, sur tous les cœurs</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>Où O s’est-il trompé&#xa0;?</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>Approfondir une partie enregistrée</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>Cinq victoires en trois coups</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;». La commande se place en premier, parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>Jouer au morpion, ou à aligner k pions, dans le terminal</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>Afficher une partie, ou la convertir</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>Demander le coup de l’ordinateur, et pourquoi</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>Trouver le résultat exact pour le camp qui doit jouer</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>Donner la valeur de chaque coup permis</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Juger chaque coup d’une partie</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>Créer des problèmes à la solution prouvée</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>Commandes, chacune avec son --help&#xa0;; play par défaut&#xa0;:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Le serveur derrière %1 est arrêté.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Le serveur derrière %1 a fermé la connexion sans répondre.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Le serveur derrière %1 a envoyé une réponse qui n’est pas du HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Le serveur derrière %1 a donné une réponse impossible à transmettre.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Le serveur derrière %1 n’a pas répondu à temps.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>Cette page n’existe pas</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>Essayez l’une de celles-ci&#xa0;:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>Cette page réessaie à quelques secondes d’intervalle.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>Revenez en arrière et actualisez, pour voir si votre demande a abouti.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>Ce jeu est inaccessible pour le moment</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>Q&amp;ui joue&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Parties…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;Apprendre…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>Problè&amp;mes…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Ou&amp;vrir un fichier récent</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>Enregistrer une &amp;image…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Par&amp;tager…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>Arrêter le parta&amp;ge</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>Autre &amp;fenêtre</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>A&amp;bandonner…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>Proposer &amp;la nulle</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>Effacer le s&amp;core…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Début de la partie</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>Dernier &amp;coup</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>&amp;Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>Re&amp;tour à la partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>Afficher les &amp;menaces</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>Afficher les &amp;verdicts</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>A&amp;nalyser</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>M&amp;ontrez-moi</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dites-moi</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>En jeu parfait</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;Réfléchir plus</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>&amp;Autoriser les indices</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>É&amp;tudier cette position</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Créer une position…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>En faire la &amp;variante principale</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>Joueurs et &amp;résultat…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>C&amp;ommentaire</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>&amp;Supprimer la variante</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>Coller une &amp;partie</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>Copier les co&amp;ups</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>Copier un &amp;lien</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>Copier une &amp;image</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Numéros des coups</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>S&amp;ons</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>Couleurs du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Som&amp;bre</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>À &amp;propos de Gato</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>Co&amp;ntinuer</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>É&amp;tude</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>Appuyez sur un plateau pour l’agrandir, et de nouveau pour les voir tous.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>Tout ajouter à Parties</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Il y a %n partie ici.</numerusform>
            <numerusform>Il y a %n parties ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ajoutées à Parties&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Déjà présentes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Illisibles&#xa0;: %1, dont la première porte le numéro %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>Joueurs et résultat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>Voir quoi en retenir</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>Clore les inscriptions</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvrir les inscriptions</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>Autre téléphone…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>Jouer aussi</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Ajouter un chat</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Parties Gato</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>Parties SGF</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Parties Piskvork</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>Enregistrer une fiche de problèmes</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Le nom doit se terminer par %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>Il n’y a pas de texte à coller. Copiez d’abord les coups d’une partie.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>Parties collées</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Impossible d’ouvrir la partie.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>Ces coups conviennent à plusieurs jeux. Lequel est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>Enregistrer les parties</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>Un SGF ne contient que des parties à deux&#xa0;: %n partie serait laissée de côté.</numerusform>
            <numerusform>Un SGF ne contient que des parties à deux&#xa0;: %n parties seraient laissées de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>Enregistrer les autres</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>Enregistrer sans cela</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>Impossible d’enregistrer la partie.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Quel jeu</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>Avec qui</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>Une autre partie entre ces joueurs, avec leur score</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>Avec tout le monde</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>Aucune partie ne correspond aux deux choix.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>Toutes vos parties sont conservées ici, finies ou non.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Impossible d’ouvrir la partie.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>La suppression vaut pour tous ceux qui jouent sur cet ordinateur. Seuls les invités gardent leurs parties.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>Les autres joueurs gardent les leurs, et les scores ne changent pas.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>Supprimer %n partie, avec ses notes&#xa0;?</numerusform>
            <numerusform>Supprimer %n parties, avec leurs notes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>Supprimer toutes les parties de cette liste, avec leurs notes, résultats et étoiles&#xa0;?</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>Tout n’a pas pu être supprimé.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>Aucune place n’est prévue pour un invité&#xa0;: les visiteurs ne peuvent que regarder.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Libérer la place de %1</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1 a rejoint la table et joue %2.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>On attend un invité pour jouer %1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Laisser %1 revenir</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>Continuer sur un autre appareil</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Lien pour continuer</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>Au clavier</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>Déplacez-vous avec les flèches, et jouez avec Entrée.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Les menus indiquent les autres raccourcis.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>«&#xa0;Indice&#xa0;» suggère un coup et dit pourquoi. «&#xa0;Verdicts&#xa0;» marque chaque coup dont il est prouvé qu’il gagne (+), fait nulle (=) ou perd (−), et en combien de vos coups. Après une partie, «&#xa0;Bilan&#xa0;» trouve le coup décisif.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Cliquez sur un joueur pour changer le niveau de l’ordinateur ou donner un nom. «&#xa0;Partager&#xa0;» permet à d’autres personnes de votre réseau de vous rejoindre depuis un navigateur.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>D’après vos bilans</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Faites le bilan d’une partie, et ses types d’erreurs s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>Un tournoi était en cours.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Le reprendre</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>Impossible de partager la partie.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (en partage)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Sur mesure…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>Noms et ordre…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>Pendule et ouverture…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>&amp;Nouvelle personne…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nom et image…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>Continuer sur un autre appareil…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>Oublier sur cet ordinateur…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jouer sur cet ordinateur</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>Effacer cet invité…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 (invité)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Oublier %1 sur cet ordinateur&#xa0;? Ses parties sont conservées, comme celles d’un invité.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Effacer %1 pour de bon, avec ses parties, ses notes et ses problèmes&#xa0;? Ses adversaires gardent ces parties, sans son nom.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>Un autre appareil ne peut accéder à cette fenêtre que si elle est partagée.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quiconque ouvre le lien dans les dix minutes joue en tant que %1, avec ses parties et ses problèmes.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>De qui</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>Nouvelle personne</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nom et image</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>Un tournoi</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvrir les inscriptions</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Ouverture Swap2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Combien de temps avez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>Chacun s’inscrit depuis un téléphone avec un nom, et Gato forme les rencontres à chaque ronde.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>Voir le dernier</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>Reprendre le dernier</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>La variante a été supprimée.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>La rétablir</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>La partie inachevée a été conservée.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1&#xa0;: vous pourrez reprendre plus tard, avec le même score.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Y revenir</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>Tournoi — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>Autre tournoi…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mon plateau</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Résultats…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>La grille, à imprimer</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>La grille, pour un tableur</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>Mon plateau&#xa0;: à vous</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>Arrêter de partager le tournoi&#xa0;? Il est conservé, et ses pendules attendent que vous le repreniez depuis «&#xa0;Partager&#xa0;».</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Arrêter le partage</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>Coups pour gagner</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>Créer une &amp;fiche…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>Réess&amp;ayer</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Revoir</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>É&amp;tudier</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>Création d’une fiche de problèmes…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gagner en %n</numerusform>
            <numerusform>Gagner en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>Terminer ici…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>Choisissez une rencontre, puis son résultat. Cela met fin à sa partie en cours.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>Ronde %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>Terminez une partie pour la voir ici.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>«&#xa0;Avec aide&#xa0;» compte les parties gagnées avec un indice, les verdicts ou un coup annulé. Une partie ne compte pas si un joueur ou le niveau y a changé, ou si elle vient d’un fichier, d’une étude ou d’une position créée.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>Barre pleine&#xa0;: prouvé. Creuse&#xa0;: estimé.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>Réflexion prolongée…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>Type de gomoku</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Nulles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1&#xa0;: %2, %n victoire</numerusform>
            <numerusform>%1&#xa0;: %2, %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Changer qui joue %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>Nouvelle personne…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Qui joue %1&#xa0;?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Changer le nom…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nom pour %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ battu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Qui joue %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nom pour %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>L’étudier</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>La jouer…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Poser</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>&amp;Qui joue</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>Cliquez sur une case pour poser un pion, ou pour le retirer.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>Partager cette partie</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>Les invités vous rejoignent depuis le navigateur d’un téléphone ou d’un ordinateur de votre réseau, sans rien installer. Toute personne qui a le lien peut regarder.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>Les mêmes joueurs</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>Un invité et moi</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>Deux invités</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>Deux invités et moi</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>Un invité contre l’ordinateur</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>Un tournoi…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>La partie continue, et les invités retrouvent leur place.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>Une nouvelle partie commence.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>Cette partie n’a pas assez de places&#xa0;; une nouvelle commence donc&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>La partie continue, et l’ordinateur prend les places restantes.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>La partie continue là où elle en est.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>Lien vers cette partie</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>Pas de connexion&#xa0;?</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>Seul cet ordinateur peut ouvrir ce lien.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Les deux appareils doivent être sur le même réseau. Un téléphone utilise peut-être les données mobiles, et un Wi-Fi invité isole souvent les appareils.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Le pare-feu de cet ordinateur doit laisser passer Gato, sur le port TCP %1.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>Si le panneau propose plusieurs adresses, essayez-en une autre. Un VPN sur l’un des appareils peut masquer le réseau local.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>Le lien commence par http://, et non par https://.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>Si personne n’arrive à se connecter, vérifiez ceci&#xa0;:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Les navigateurs refusent d’ouvrir le port %1. Choisissez-en un autre avec --port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>Le port %1 est occupé&#xa0;: la partie est partagée sur le port %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>Les invités ne peuvent accéder à cette partie que si elle est partagée.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — Entrée pour jouer, Échap pour effacer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>C’est à vous dans la partie.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Choisissez une colonne.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Choisissez une case.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>La partie enregistrée était endommagée&#xa0;: en voici une nouvelle. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Vous pouvez jouer, mais cette partie ne sera pas enregistrée. %1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Impossible de récupérer les parties d’une autre fenêtre. Gato réessaiera au prochain démarrage. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>La partie enregistrée était endommagée&#xa0;: en voici une nouvelle. Vos parties précédentes sont toujours dans Parties.</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Certaines parties ne peuvent pas être affichées. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Continuer sans enregistrer</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>Le reste de cette fenêtre changera de langue à l’arrêt du partage.</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>Le Gato déjà lancé n’a pas pu lire ces arguments.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>Ouvert dans le Gato déjà lancé.</translation>
    </message>
</context>
</TS>
