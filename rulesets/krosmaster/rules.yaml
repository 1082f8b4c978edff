# What every adventure shares. An adventure adds an arena, some skills and an objective.
bgk: 1
extends: numbers

players:
  count: 2..4
  seats:
    jayma: {look: {icon: 🐼, colour: green}}
    erik: {look: {icon: 🤠, colour: orange}}
    filo: {look: {icon: 🦸, colour: red}}
    mytik: {look: {icon: 🧙, colour: blue}}

symbols:
  die_face:
    lock: {look: {icon: ✋}}
    dodge: {look: {icon: 💨}}
    armour: {look: {icon: 🛡️}}
    critical: {look: {icon: 💥}}
    critical_or_dodge: {look: {icon: ✨}, assumed: Krosmaster Arena says which two this face stands for.}
    dofus: {name: the Dofus, text: Stands for any face., look: {icon: 🥚}, assumed: As in Krosmaster Arena.}

dice:
  die: [lock, dodge, armour, critical, critical_or_dodge, dofus]

tables:
  glory_for_place: {1: 3, 2: 2, 3: 1, 4: 1}

variables:
  first_player: {one_of: players, bookkeeping: true}

zones:
  chest: {per: player, text: What you win in this adventure., look: {icon: 🧰}}

pieces:
  hero:
    per: player
    tags: [character, obstacle, opaque]
    points:
      mp: {gets: hero_mp, name: MP, text: Movement points., look: {icon: 👣}}
      ap: {gets: hero_ap, name: AP, text: Action points., look: {icon: ⭐}}
    seats:
      jayma: {name: Jayma Gourd, look: {icon: 🐼, letter: J}}
      erik: {name: Erik Rak, look: {icon: 🤠, letter: E}}
      filo: {name: Filo Komba, look: {icon: 🦸, letter: F}}
      mytik: {name: Mytik Tak, look: {icon: 🧙, letter: M}}
  familiar:
    per: player
    count: 4
    tags: [character, obstacle, opaque]
    points: {mp: familiar_mp, ap: familiar_ap}
    seats:
      jayma: {name: Chacha, look: {icon: 🐱, letter: j}}
      erik: {name: Gelée, look: {icon: 🍮, letter: e}}
      filo: {name: Tifoux, look: {icon: 🦊, letter: f}}
      mytik: {name: Tiwabbit, look: {icon: 🐰, letter: m}}
  kama:
    count: 68
    text: A gold coin.
    look: {icon: 🪙, letter: $, colour: gold}

# The signs that arenas are drawn with.
legend:
  b: {name: bush, tags: [scenery, obstacle], text: "It blocks the way, but not the view.", look: {icon: 🌳, letter: "*", colour: green}}
  T: {name: totem, tags: [scenery, obstacle, opaque], text: It blocks the way and the view., look: {icon: 🗿, letter: "#", colour: grey}}
  S: &start {name: start cell, tags: [start], look: {icon: 🚩, letter: o}}
  2: {<<: *start, when: player_count == 2}
  3: {<<: *start, when: player_count == 3}
  4: {<<: *start, when: player_count == 4}
  k: {place: kama}
  e: {place: kama, when: player_count != 3}
  t: {place: kama, when: player_count == 3}
  c: {tags: [cage_cell]}
  D: {name: demon cell, tags: [demon_cell], text: Familiars are sold here., look: {icon: 😈, letter: D, colour: purple}}

setup:
  - roll_for_first_player
  - for: me
    in: first_player
    text: The first player takes the start cell that he likes. The others take the next ones, clockwise.
    do:
      - choose: {cell: free_starts}
        verb: start
        prompt: Where does your hero start?
        quietly: true
      - enter: cell
      - for: me
        in: other_players
        do:
          - enter: first(lowest(free_starts, (bearing(it) - bearing(cell)) % 400))

play:
  - take_turns: turn
    starting_with: first_player

turn:
  - if: on_board(me.hero)
    text: >-
      Play your hero. Spend movement points (MP) to walk and action points (AP) to act, in any order; the rest
      are lost.
    then:
      - activate: me.hero
  - for: pet
    in: familiars_of(me)
    order: chosen
    text: Then play each of your familiars, in the order that you like, finishing one before the next.
    do:
      - activate: pet

actions:
  walk:
    for: character
    text: Step to a free cell next to you. Diagonals do not count.
    look: {icon: 👣}
    choose: {to: unit.at.neighbours}
    require:
      - that: can_enter(unit, to)
        else: Something is in the way.
    cost: {unit.mp: 1}
    quietly: true
    do:
      - move: unit
        to: to
    assumed: Movement points and action points are spent in any order.

triggers:
  playing_on:
    text: A player goes on playing while he has a hero or a familiar on the board.
    after: turn
    for: players
    when: not is_playing(it)
    do:
      - {set: it.out = true, quietly: true}

objective:
  do:
    - if: on_board(me.hero)
      text: Your glory is won, and your hero leaves the board in triumph.
      then:
        - remove: me.hero
          say: "{me.hero} leaves the arena with {glory(me)} glory!"

end:
  - text: The first places are taken, so the glory is settled.
    when: count(finishers) >= min(2, player_count - 1)
    rank_by: glory(me)
    assumed: Third and fourth get the same glory, so they do not play on.
  - text: Nobody else can meet the objective.
    when: not any(players, not it.finished and can_finish(it))
    rank_by: glory(me)
    assumed: The rulebook does not say what happens then.
  - text: Time is up.
    when: round > round_limit
    rank_by: glory(me)

score: glory(me)

procedures:
  roll_for_first_player:
    text: Everyone rolls the die. The first to get the Dofus starts; players who tie roll again.
    do:
      - let: rolling = players
      - while: count(rolling) > 1
        do:
          - let: lucky = rolling
          - for: player
            in: rolling
            do:
              - {roll: die, by: player, as: face, quietly: true}
              - if: face != dofus
                then:
                  - set: lucky -= player
          - if: any(lucky)
            then:
              - set: rolling = lucky
      - set: first_player = first(rolling)
        say: "{first_player} is the first to roll the Dofus, and starts."

  enter(cell):
    - place: me.hero
      to: cell
      say: "{me.hero} enters the arena at {cell}."

define:
  on_board(piece): piece.at in arena
  familiars_of(player): player.all(familiar) where on_board(it)
  rival_heroes: hero where on_board(it) and it.owner != me
  rival_familiars: familiar where on_board(it) and it.owner != me
  kamas_of(player): count(player.chest.all(kama))
  loose_kamas: kama where on_board(it)
  free_starts: start where not it.has(obstacle)
  finishers: players where it.finished
  roller_for(piece): me if piece.owner == none else piece.owner

  shows(face, wanted):
    text: A face that offers a choice counts as whatever helps its roller.
    is: face == wanted or face == dofus or (face == critical_or_dodge and wanted in [critical, dodge])
    assumed: The roller is not asked, since only one choice is ever of use.

  # Skills and adventures change these four.
  can_enter(piece, cell): not cell.has(obstacle)
  is_playing(player): on_board(player.hero) or any(familiars_of(player))
  can_finish(player): is_playing(player)
  place_of(player):
    is: player.finish_order if player.finished else count(finishers) + 1 if is_last_left(player) else 4
    assumed: A single player left takes the next place. Several who have not finished get 1 glory each.

  glory(player):
    text: The first to meet the objective wins 3 glory, the second 2, and the rest 1.
    is: glory_for_place[place_of(player)]
  is_last_left(player): >
    count(finishers) == player_count - 1
    or is_playing(player) and count(players where not it.finished and is_playing(it)) == 1

  bearing(cell):
    text: How far clockwise round the middle of the arena a cell lies, out of 400.
    is: lean(cell) if north_of_middle(cell) > 0 else 200 - lean(cell)
  lean(cell): 100 * east_of_middle(cell) / max(1, abs(east_of_middle(cell)) + abs(north_of_middle(cell)))
  east_of_middle(cell): 2 * cell.x - count(arena.columns) - 1
  north_of_middle(cell): 2 * cell.y - count(arena.rows) - 1

  steps_to(piece, goals):
    text: For an adventure's `standing`. About how far a piece must walk to the nearest of some cells.
    is: >
      min(20, path_distance(piece.at, goals, obstacle), 3 + path_distance(piece.at, goals, scenery))
      if on_board(piece) else 20
