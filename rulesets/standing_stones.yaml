bgk: 1
name: Standing Stones
text: >-
  Two clans fight over three stones. Each stone that you stand on gives 1 glory as your turn begins, and so does
  each foe who falls.
look: {icon: 🗿, colour: olivedrab}

players:
  count: [2, 4]
  seats: [red, blue, orange, purple]
  teams:
    hill_clan: [red, orange]
    lake_clan: [blue, purple]
  variables:
    glory: {start: 0, text: Allies add theirs together., look: {icon: ⭐}}

options:
  target: {default: 10, range: 3..30, text: The glory that wins the game.}

dice: {die: 1..6}

grids:
  moor:
    shape: hex
    map: |
      _ _ H H H H _
       _ . . w . . _
      _ . w . . ~ .
       O . . O . . O
      _ . ~ . . w .
       _ . . w . . _
      _ _ L L L L _
    legend:
      _: {hole: true}
      H: {name: hill camp, tags: [hill_camp], look: {icon: ⛺, letter: h, colour: mistyrose}}
      L: {name: lake camp, tags: [lake_camp], look: {icon: 🛶, letter: l, colour: lightblue}}
      O: {name: standing stone, tags: [stone], text: Worth 1 glory a turn., look: {icon: 🗿, letter: O}}
      w: {name: wood, tags: [wood], text: A fighter here is harder to hit., look: {icon: 🌲, letter: w, colour: darkseagreen}}
      "~": {name: bog, tags: [bog], text: Nobody can enter., look: {icon: 💧, letter: "~", colour: steelblue}}

zones:
  reserve: {per: player, text: Fighters who are waiting to join the battle.}

pieces:
  fighter:
    per: player
    starts_in: me.reserve
    variables:
      health: {start: it.vigour, at_least: 0, look: {icon: ❤️}}
    points: {moves: it.speed}
    kinds:
      spear: {vigour: 3, speed: 2, reach: 1, text: Strikes back at a neighbour who misses., look: {icon: 🔱, letter: S}}
      archer: {vigour: 2, speed: 2, reach: 2, text: Attacks from two hexes away., look: {icon: 🏹, letter: A}}
      rider: {vigour: 2, speed: 3, reach: 1, text: Goes three hexes., look: {icon: 🐎, letter: R}}

define:
  camp: hill_camp if me in hill_clan else lake_camp
  foes: moor.all(fighter) where it.owner not in me.team
  clan_glory: sum(me.team, it.glory)
  needs(attacker, victim): {is: 3, text: The roll that wounds.}

modifiers:
  cover: {when: victim.at is wood, set: needs += 2, text: A fighter in a wood takes 2 more to hit.}
  flanking:
    text: Each other friend beside the victim makes it easier to hit.
    for: victim.at.neighbours.all(fighter) where it != attacker and it.owner in me.team
    set: needs -= 1

actions:
  enter:
    for: fighter
    text: Come on at a free hex of your camp.
    look: {icon: 🚩}
    when: {that: unit.at == me.reserve, else: This fighter is on the moor already.}
    choose: {at: camp}
    require: {that: at.empty, else: "{at} is taken."}
    cost: {unit.moves: 1}
    do:
      - {move: unit, to: at, quietly: true}
  walk:
    for: fighter
    text: Go to a free hex next to this one.
    look: {icon: 👣}
    choose: {to: unit.at.neighbours}
    require:
      - {that: to is not bog, else: Nobody can enter a bog.}
      - {that: to.empty, else: "{to} is taken."}
    cost: {unit.moves: 1}
    do:
      - {move: unit, to: to, quietly: true}
  attack:
    for: fighter
    text: Roll 3 or more to wound. It takes 2 more in a wood, and 1 less for each other friend beside the victim.
    look: {icon: ⚔️}
    limit: 1 per turn
    choose: {victim: foes}
    require:
      that: distance(unit.at, victim.at) <= unit.reach
      else: "{victim} is out of reach."
    say: "{unit} attacks {victim}, and needs a {max(1, needs(unit, victim))}."
    do:
      - {roll: die, as: pips}
      - if: pips >= needs(unit, victim)
        then:
          - {set: victim.health -= 1, say: "{victim} is wounded, and has {victim.health} health left."}
        else:
          - say: A miss.
          - if: victim is spear and unit.at in victim.at.neighbours
            then:
              - {set: unit.health -= 1, say: "{victim} strikes back, and {unit} has {unit.health} health left."}

triggers:
  fall:
    text: A fighter with no health goes back to the reserve, healed, and the other clan gains 1 glory.
    for: fighter
    when: it.health == 0
    do:
      - {move: it, to: it.owner.reserve, say: "{it} falls, and is carried from the moor."}
      - {set: [it.health = it.vigour, it.moves = 0], quietly: true}
      - {set: it.owner.next.glory += 1, say: "{it.owner.next} gains 1 glory."}
  hold_the_stones:
    text: As your turn begins, gain 1 glory for each stone that a fighter of yours stands on.
    before: turn
    do:
      - let: held = count(stone where it.has(me))
      - if: held > 0
        then:
          - {set: me.glory += held, say: "The stones give {me} {held} glory."}
      - if: clan_glory >= target
        then:
          - {win: me.team, text: A clan wins as soon as the stones give it enough glory.}

turn:
  - text: Choose two of your fighters.
    choose: {chosen: me.fighter}
    count: 2
    verb: command
    prompt: Which two fighters act, and in what order?
  - text: >-
      Each in turn may move, and attack once at any point: a neighbour, or from two hexes for an archer. A wound
      takes 1 health.
    for: leader
    in: chosen
    do:
      - activate: leader

play:
  - text: Take turns. After 30 rounds, the clan with more glory wins.
    take_turns: turn
    rounds: 30

end:
  - {when: clan_glory >= target, win: me.team, text: The first clan to gain enough glory wins.}

score: clan_glory

standing: >-
  20 * (clan_glory - sum(players - me.team, it.glory))
  + sum(fighter as one, (1 if one.owner in me.team else -1)
  * (5 * one.health + (10 if one.at is stone else 0) - 3 * min(5, min(stone, distance(it, one.at)))))
