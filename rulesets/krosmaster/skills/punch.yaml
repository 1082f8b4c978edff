# Learnt in adventure 4.
bgk: 1
extends: wounds

actions:
  punch:
    for: hero
    text: Hit a rival or a cage next to you, once a turn.
    look: {icon: 👊}
    assumed: The reach and the limit are Krosmaster Arena's.
    limit: 1 per turn
    choose: {target: unit.at.neighbours.all(obstacle) where can_be_hurt(it)}
    require:
      - that: target.owner != me
        else: You love your own familiars too much for that.
    cost: {unit.ap: punch_ap}
    say: "Pow! {unit} punches {target}."
    do:
      - land_punch: target

procedures:
  land_punch(target):
    - strike: {victim: target, damage: punch_damage}
