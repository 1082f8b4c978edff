# Learnt in adventure 5.
bgk: 1
extends: wounds

procedures:
  strike(victim, damage):
    text: In every attack both sides roll. The attacker's critical adds a wound, and the victim's armour stops one.
    assumed: The rule is Krosmaster Arena's.
    do:
      - let: wounds = damage
      - {roll: die, as: attack, quietly: true}
      - if: shows(attack, critical)
        then:
          - set: wounds += 1
            say: A critical hit!
      - {roll: die, by: roller_for(victim), as: defence, quietly: true}
      - if: shows(defence, armour)
        then:
          - set: wounds -= 1
            say: Clang! Armour stops a wound.
      - wound: {victim: victim, damage: wounds}
