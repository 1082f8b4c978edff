# The steps `push` and `pull`. Monsters and powers use them for their `pushes` and `pulls`.
bgk: 1
extends: ground

options:
  collision_damage: {default: 1, range: 0..9, text: The wounds for being pushed into something.}

procedures:
  push(victim, from, cells):
    text: >
      A push goes straight away from whoever pushes, and ends early on a trap. Whoever hits a wall or the edge is
      wounded. If they hit someone else, both are.
    do:
      - let: way = heading(from, victim.at)
      - repeat: cells if way != none else 0
        do:
          - let: ahead = victim.at.toward(way)
          - if: ahead == none or ahead.has(obstacle)
            then:
              - collide: {victim: victim, cell: ahead}
              - stop
          - let: is_last = is_risky(ahead)
          - {move: victim, to: ahead, say: "{victim} is pushed to {ahead}."}
          - {if: is_last or not on_board(victim), then: [stop]}

  pull(victim, to, cells):
    text: A pull goes straight towards whoever pulls. It ends on a trap, or unhurt before anything in the way.
    do:
      - let: way = heading(victim.at, to)
      - repeat: cells if way != none else 0
        do:
          - let: ahead = victim.at.toward(way)
          - if: ahead == none or ahead.has(obstacle) or distance(ahead, to) >= distance(victim.at, to)
            then: [stop]
          - let: is_last = is_risky(ahead)
          - {move: victim, to: ahead, say: "{victim} is pulled to {ahead}."}
          - {if: is_last or not on_board(victim), then: [stop]}

  collide(victim, cell):
    - say: "{victim} bumps into something!"
    - for: shaken
      in: "[victim] + [cell].all(character)"
      do:
        - {if: collision_damage > 0, then: [wound: {victim: shaken, damage: collision_damage}]}
