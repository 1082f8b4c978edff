# Learnt in adventure 6.
bgk: 1
extends: wounds
plugins: [sight]

actions:
  fireball:
    for: hero
    text: Throw fire at a rival whom you can see, neither too near nor too far.
    look: {icon: 🔥}
    assumed: Reviews tell of a ranged spell. A line that only touches a cell's corner does not cross it.
    choose: {target: character where on_board(it) and it != unit}
    require:
      - that: target.owner != me
        else: You love your own familiars too much for that.
      - that: distance(unit.at, target.at) in fireball_nearest..fireball_farthest
        else: "A fireball flies {fireball_nearest} to {fireball_farthest} steps."
      - that: can_see(unit.at, target.at, opaque)
        else: A totem, a hero or a familiar blocks the view.
    cost: {unit.ap: fireball_ap}
    say: "Whoosh! {unit} throws a fireball at {target}."
    do:
      - strike: {victim: target, damage: fireball_damage}
