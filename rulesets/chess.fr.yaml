bgk: 1

names:
  Chess: "Les Échecs"
  board: "l'échiquier"
  man: "la pièce"
  king: "le roi"
  queen: "la dame"
  ways: "les directions"
  rook: "la tour"
  bishop: "le fou"
  knight: "le cavalier"
  pawn: "le pion"
  count of quiet moves: "le compte des coups calmes"
  position: "la position"
  attacked: "attaqué"
  piece: "la pièce"
  kind: "la sorte"
  times: "les apparitions"

moves:
  move: "déplacer"
  promote: {word: promouvoir, told: promeut}
  en passant: {word: prendre en passant, told: prend en passant}
  castle: "roquer"

texts:
  "Attack the other king so that it cannot escape.":
    "Attaque le roi adverse sans lui laisser aucun moyen de s'échapper."
  "Goes one step any way.":
    "Avance d'une case, dans n'importe quelle direction."
  "Slides straight or diagonally.":
    "Glisse en ligne droite ou en diagonale."
  "Slides straight.":
    "Glisse en ligne droite."
  "Slides diagonally.":
    "Glisse en diagonale."
  "Leaps two cells one way and one to the side.":
    "Saute de deux cases tout droit, puis d'une case sur le côté."
  "Steps one forward (or two at first). Captures diagonally.":
    "Avance d'une case (ou de deux, la première fois). Prend en diagonale."
  "The cell that a pawn has just passed over.":
    "La case qu'un pion vient de sauter."
  "Since a capture or a pawn's move.":
    "Depuis la dernière prise ou le dernier coup de pion."
  "The same pieces on the same cells, the same side to move, and the same rights to castle and capture.":
    "Les mêmes pièces sur les mêmes cases, le même camp qui doit jouer, et les mêmes droits de roquer et de prendre."
  "An enemy could capture a piece there.":
    "Une pièce adverse pourrait prendre sur cette case."
  "Move a piece, and capture any enemy where it lands. No move may leave your king attacked.":
    "Déplace une pièce. Si elle arrive sur une pièce adverse, elle la prend. Aucun coup ne doit laisser ton roi en échec."
  "That pawn must be promoted.":
    "Ce pion doit être promu."
  "Your king would be in check.":
    "Ton roi serait en échec."
  "Move a pawn to the far row, where it becomes a queen, a rook, a bishop or a knight.":
    "Amène un pion sur la dernière ligne : il devient une dame, une tour, un fou ou un cavalier."
  "With a pawn, capture a pawn that has just gone two steps, as if it had gone only one.":
    "Avec un pion, prends un pion qui vient d'avancer de deux cases, comme s'il n'avait avancé que d'une."
  "Move your king two cells towards a rook, which jumps over it. Neither may have moved before.":
    "Déplace ton roi de deux cases vers une tour, qui saute par-dessus lui. Aucun des deux ne doit avoir déjà bougé."
  "The way must be clear and neither may have moved.":
    "Le chemin doit être libre, et ni le roi ni la tour ne doivent avoir bougé."
  "No castling in or past check.":
    "Pour roquer, ton roi ne doit être en échec ni au départ, ni en chemin, ni à l'arrivée."
  "{piece} goes from {piece.at} to {to}.":
    "{piece} va de {piece.at} en {to}."
  "{me} captures en passant, from {piece.at} to {to}.":
    "{me} prend en passant, de {piece.at} en {to}."
  "{me} castles, with the king on {to}.":
    "{me} roque : son roi va en {to}."
  "Check!":
    "Échec !"
  "Checkmate.":
    "Échec et mat."
  "Move one of your pieces.":
    "Déplace une de tes pièces."
  "Stalemate. No move is legal.":
    "Pat : aucun coup n'est possible, et le roi n'est pas en échec."
  "The same position has come up three times.":
    "La même position est apparue trois fois."
  "Fifty moves each without a capture or a pawn's move.":
    "Cinquante coups chacun, sans prise et sans coup de pion."
  "A lone knight cannot mate.":
    "Un cavalier seul ne peut pas faire mat."
  "Neither side has enough to mate.":
    "Aucun camp n'a assez de pièces pour faire mat."
