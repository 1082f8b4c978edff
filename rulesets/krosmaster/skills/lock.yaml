# Learnt in adventure 2.
bgk: 1

triggers:
  lock:
    name: lock and dodge
    text: >
      When you step away from an enemy next to you, he rolls to lock you and you roll to dodge.
      A lock without a dodge keeps you where you are, and takes all your points.
    assumed: The rule is Krosmaster Arena's. Dodge is rolled against each enemy, and only when he rolls a lock.
    before: walk
    for: unit.at.neighbours.all(character)
    when: not it.owner in me.team
    do:
      - {roll: die, by: roller_for(it), as: grab, quietly: true}
      - if: shows(grab, lock)
        then:
          - {roll: die, as: slip, quietly: true}
          - if: not shows(slip, dodge)
            then:
              - set: [unit.mp = 0, unit.ap = 0]
                say: "Locked! {it} grabs {unit} and will not let go."
              - cancel
          - say: "{it} makes a grab, but {unit} dodges!"
        else:
          - say: "{it} makes a grab at {unit}, and misses."
