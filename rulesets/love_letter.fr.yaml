bgk: 1

names:
  Love Letter: "Love Letter"
  tokens: "les jetons"
  protected: "à l'abri"
  target: "le but"
  deck: "la pioche"
  spare card: "la cachette"
  the cards out of play: "les cartes hors jeu"
  hand: "la main"
  discards: "la défausse"
  card: "la carte"
  value: "la valeur"
  Guard: "le Garde"
  rival: "un adversaire"
  guess: "la carte devinée"
  Priest: "le Prêtre"
  Baron: "le Baron"
  Handmaid: "la Servante"
  Prince: "le Prince"
  King: "le Roi"
  Countess: "la Comtesse"
  Princess: "la Princesse"
  played: "la carte jouée"

moves:
  guess: "accuser"
  visit: "espionner"
  challenge: "défier"
  pick: "désigner"
  swap: "échanger avec"
  play: "jouer"

texts:
  "Draw a card and play a card. To win a token, knock your rivals out, or hold the highest card when the deck runs dry.":
    "Pioche une carte, puis joue une carte. Pour gagner un jeton, élimine tes adversaires, ou garde la plus forte carte jusqu'à la fin de la pioche."
  "An unofficial implementation of Seiji Kanai's 16-card game, in our own words.":
    "Une version non officielle du jeu à 16 cartes de Seiji Kanai, avec nos propres mots."
  "One for each round won.":
    "Un par manche gagnée."
  "No rival's card can pick this player.":
    "Aucune carte adverse ne peut viser ce joueur."
  "The tokens that win the game.":
    "Le nombre de jetons qu'il faut pour gagner."
  "Set aside unseen. It is drawn only if a Prince finds the deck empty.":
    "Une carte mise de côté sans être vue. On ne la pioche que si un Prince trouve la pioche vide."
  "With two players, three cards lie here for both to see.":
    "À deux joueurs, trois cartes sont posées ici, face visible."
  "Name any card but the Guard. A rival who holds it is out.":
    "Nomme une carte, sauf le Garde. Si l'adversaire choisi l'a en main, il est éliminé."
  "{rival} is out of this round.":
    "{rival} ne joue plus dans cette manche."
  "{rival} is protected by a Handmaid.":
    "Une Servante protège {rival}."
  "Who holds which card?":
    "Qui a quelle carte ?"
  "{me} guesses that {rival} holds the {guess}.":
    "{me} pense que {rival} a {guess}."
  "No rival can be picked, so nothing happens.":
    "Aucun adversaire ne peut être choisi : il ne se passe rien."
  "The guess is wrong.":
    "Raté !"
  "Look at a rival's card.":
    "Regarde la carte d'un adversaire."
  "Whose card will you look at?":
    "De qui veux-tu voir la carte ?"
  "{rival} holds {first(rival.hand)}.":
    "{rival} a {first(rival.hand)}."
  "Compare cards with a rival in private. The lower is out.":
    "Compare ta carte en secret avec celle d'un adversaire. La plus faible est éliminée."
  "With whom will you compare cards?":
    "Avec qui compares-tu ta carte ?"
  "{me} holds {first(me.hand)}, and {rival} holds {first(rival.hand)}.":
    "{me} a {first(me.hand)}, et {rival} a {first(rival.hand)}."
  "The cards are equal, and both stay in.":
    "Les cartes sont égales : les deux joueurs continuent."
  "Until your next turn, no rival's card can pick you.":
    "Jusqu'à ton prochain tour, aucune carte adverse ne peut te viser."
  "{me} is protected for a turn.":
    "{me} est à l'abri pour un tour."
  "Pick any player, even yourself, to discard their card and draw another.":
    "Choisis un joueur, même toi. Il défausse sa carte et en pioche une autre."
  "Who must discard?":
    "Qui doit défausser sa carte ?"
  "{rival} discards {lost}.":
    "{rival} défausse {lost}."
  "Swap cards with a rival.":
    "Échange ta carte avec celle d'un adversaire."
  "With whom will you swap?":
    "Avec qui fais-tu l'échange ?"
  "{me} gives {rival} {given}, and gets {taken}.":
    "{me} donne {given} à {rival}, et reçoit {taken}."
  "You must play her if your other card is the King or a Prince.":
    "Tu dois la jouer si ton autre carte est le Roi ou un Prince."
  "If you ever play or discard her, you are out.":
    "Si tu la joues ou si tu la défausses, tu perds la manche."
  "Lay one of your two cards face up, and do what it says.":
    "Pose une de tes deux cartes face visible, et fais ce qu'elle dit."
  "With the King or a Prince in hand, you must play the Countess.":
    "Avec le Roi ou un Prince en main, tu dois jouer la Comtesse."
  "{loser} is out of the round.":
    "{loser} quitte la manche."
  "{loser} held {held}.":
    "{loser} avait {held}."
  "Shuffle all the cards, set one aside, and deal one each. With two players, lay three more face up.":
    "Mélange toutes les cartes, mets-en une de côté, et donnes-en une à chacun. À deux joueurs, poses-en trois autres face visible."
  "The cards are shuffled for a new round.":
    "On mélange les cartes pour une nouvelle manche."
  "One card is set aside unseen.":
    "Une carte est mise de côté sans être vue."
  "Three more are laid face up: {three}.":
    "Trois autres sont posées face visible : {three}."
  "The highest card left wins a token, and leads next. Equal cards go to the higher total of discards.":
    "La plus forte carte qui reste gagne un jeton, et son joueur commence la manche suivante. En cas d'égalité, la plus grosse défausse l'emporte."
  "{suitor} shows {first(suitor.hand)}.":
    "{suitor} montre {first(suitor.hand)}."
  "Players who are level in discards too each win a token.":
    "Si les défausses sont égales elles aussi, chacun gagne un jeton."
  "{winner} wins the round, and has {winner.tokens} of {target} tokens.":
    "{winner} gagne la manche ! Jetons : {winner.tokens} sur {target}."
  "Any protection of yours ends.":
    "Ta protection, si tu en as une, prend fin."
  "Draw a card.":
    "Pioche une carte."
  "Play one of your two cards.":
    "Joue une de tes deux cartes."
  "Which card will you play?":
    "Quelle carte joues-tu ?"
  "Take turns until one player is left in, or the deck is empty.":
    "Jouez chacun votre tour, jusqu'à ce qu'il ne reste qu'un joueur ou que la pioche soit vide."
  "The first to collect enough tokens wins the princess's heart.":
    "Le premier qui a assez de jetons gagne le cœur de la princesse."
  "Players who reach the target together share the win.":
    "Les joueurs qui atteignent le but en même temps partagent la victoire."
