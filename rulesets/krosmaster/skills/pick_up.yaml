# Learnt in adventure 3.
bgk: 1

actions:
  pick_up:
    for: hero
    text: Put the kama on your cell in your chest.
    look: {icon: 🪙}
    when: {that: unit.at.has(kama), else: There is no kama here.}
    cost: {unit.ap: 1}
    say: "{unit} picks up a kama, which makes {kamas_of(me) + 1}."
    quietly: true
    do:
      - move: unit.at.all(kama)
        to: me.chest
