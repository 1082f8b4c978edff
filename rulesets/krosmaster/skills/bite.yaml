# How familiars fight, in adventures 5 and 7.
bgk: 1
extends: wounds

actions:
  bite:
    for: familiar
    text: Bite a rival next to you.
    look: {icon: 🦷}
    assumed: The rulebook says that familiars attack, but not how.
    choose: {target: unit.at.neighbours.all(character)}
    require:
      - that: target.owner != me
        else: A familiar never bites its own side.
    cost: {unit.ap: bite_ap}
    say: "Chomp! {unit} bites {target}."
    do:
      - strike: {victim: target, damage: bite_damage}
