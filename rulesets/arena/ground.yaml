# What all the parts of the kit share: walls, sight, sides, and a standing for bots.
bgk: 1
plugins: [sight]

legend:
  "#": {name: wall, tags: [scenery, obstacle, opaque], text: It blocks the way and the view., look: {icon: 🧱, letter: "#", colour: grey}}
  "~": {name: {word: deep water, article: none}, tags: [scenery, obstacle], text: "It blocks the way, but not the view.", look: {icon: 🌊, letter: "~", colour: blue}}

define:
  on_board(piece): piece.at in arena
  can_be_hurt(piece):
    text: Heroes and monsters can be hurt. Doors and chests cannot.
    is: piece is character
  is_enemy(piece, other):
    text: Monsters are the enemies of heroes, and so are the heroes of another team.
    is: other.owner != none if piece.owner == none else not other.owner in piece.owner.team

  walls:
    text: The cells that nobody can cross, even if all who stand in the way step aside.
    is: arena where it.has(obstacle) and not it.has(character)
  screens:
    text: The cells that block the view. Heroes and monsters do not.
    is: arena where it.has(opaque) and not it.has(character)
  in_view(from, to):
    text: No wall or closed door lies between the two cells.
    is: can_see(from, to, screens)
  is_risky(cell):
    text: Monsters keep off such a cell, and a push ends on it.
    is: false
  is_free(cell):
    text: Nothing stands there, and it is safe.
    is: not cell.has(obstacle) and not is_risky(cell)

  heading(from, to):
    text: The direction that leads most straight from one cell to the other. Ties go clockwise from north.
    is: >
      first(lowest(
        directions where from.toward(it) in from.neighbours and distance(from.toward(it), to) < distance(from, to),
        crow_flight(from.toward(it), to)))
  crow_flight(from, to): (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y)

  more_to_come:
    text: A room is still dark, or a wave of monsters has yet to arrive.
    is: false

  # For bots. Each part of the kit adds to these two, and an adventure may too.
  progress: 0
  is_goal(cell): false

standing: >
  300 * progress + 30 * sum(me.team.hero where on_board(it), it.hp)
  - 10 * (min(30, path_distance(me.hero.at, arena where is_goal(it), walls)) if on_board(me.hero) else 30)
