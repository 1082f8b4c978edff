# What every adventure shares: the four friends, their die, and all that they may carry.
bgk: 1
extends: [arena/heroes, arena/powers, arena/events]

players:
  default: 2
  seats:
    fenn: {text: "The sling gives 1 wound, up to 3 cells away.", look: {icon: 🦊, colour: orange}}
    pippa: {text: "The big kick gives 2 wounds, and pushes 2 cells.", look: {icon: 🐰, colour: pink}}
    bruno: {text: "The roar gives 2 wounds to all in a cone, 2 cells long.", look: {icon: 🐻, colour: brown}}
    momo: {text: "The splash gives 1 wound to all in a line, 2 cells long.", look: {icon: 🐸, colour: green}}

options:
  hero_hp: {default: 8 if player_count == 1 else 5}
  team_lives: {default: 1 if player_count < 3 else 2}

pieces:
  hero:
    points:
      mp: {gets: hero_mp + (1 if found(boots) else 0)}
      ap: {gets: hero_ap + (1 if player_count == 1 else 0), text: Action points. A hero who is alone has one more.}
    seats:
      fenn: {name: Fenn, look: {icon: 🦊, letter: F}}
      pippa: {name: Pippa, look: {icon: 🐰, letter: P}}
      bruno: {name: Bruno, look: {icon: 🐻, letter: B}}
      momo: {name: Momo, look: {icon: 🐸, letter: M}}

variables:
  acorns: {start: 0, at_least: 0, text: The team's money., look: {icon: 🌰}}
  moth_is_a_friend: {start: false, bookkeeping: true}

symbols:
  luck:
    star: {look: {icon: ⭐}}
    leaf: {look: {icon: 🍃}}
    cloud: {look: {icon: ☁️}}
dice:
  die: [star, star, leaf, leaf, cloud, cloud]

items:
  acorn: {count: 4, look: {icon: 🌰, letter: a}, when_found: [{set: acorns += 1, quietly: true}, spend: acorn]}
  honey: {count: 14, name: pot of honey, text: It gives back 4 HP., look: {icon: 🍯, letter: h}}
  pepper_pot: {count: 6, text: Throw it to wound a whole group., look: {icon: 🌶️}}
  clover: {count: 1, name: lucky clover, text: A cloud on the die counts as a leaf., look: {icon: 🍀}}
  boots: {count: 1, name: pair of fast boots, text: Everyone walks one step more., look: {icon: 👢}}
  night_light: {count: 1, text: It is no use in a fight. But someone may need it., look: {icon: 🕯️}}
  firefly_jar: {count: 1, name: jar of fireflies, text: Its flash wounds and dazzles., look: {icon: ✨}}
  hammer: {count: 1, name: the Thunder Hammer, text: It strikes a whole line., look: {icon: 🔨, letter: H}}

effects:
  dazzle: {name: {word: dazzle, article: none}, slows: 2, text: Two steps less., look: {icon: 💫}}

powers:
  sling: {name: the sling, when: me == fenn, range: 3, damage: 1, look: {icon: 🎯}}
  big_kick: {name: the big kick, when: me == pippa, cost: 2, damage: 2, pushes: 2, look: {icon: 🦶}}
  roar: {name: the roar, when: me == bruno, cost: 2, range: 2, area: cone, damage: 2, look: {icon: 📣}}
  splash: {name: the splash, when: me == momo, range: 2, area: line, damage: 1, look: {icon: 💦}}
  spoonful: {name: a spoonful of honey, spends: honey, heals: 4, look: {icon: 🍯}}
  sneeze: {name: the big sneeze, spends: pepper_pot, range: 3, area: burst, damage: 2, look: {icon: 🌶️}}
  flash: {name: the firefly flash, when: found(firefly_jar), cost: 2, range: 3, area: cross, damage: 3, inflicts: dazzle, look: {icon: ✨}}
  thunder: {name: the thunderclap, when: found(hammer), cost: 2, range: 3, area: line, damage: 4, look: {icon: 🔨}}

procedures:
  strike(victim, damage):
    text: Roll the die for each attack. When you attack, a star adds a wound. When you are attacked, a leaf stops one.
    do:
      - let: wounds = damage
      - {roll: die, as: face, quietly: true}
      - if: victim is monster and face == star
        then: [{set: wounds += 1, say: A star! One more wound.}]
      - if: victim is hero and (face == leaf or face == cloud and found(clover))
        then: [{set: wounds -= 1, say: "{victim} ducks! One wound less."}]
      - {if: wounds > 0, then: [wound: {victim: victim, damage: wounds}]}

legend:
  T: {name: tree, tags: [scenery, obstacle, opaque], text: It blocks the way and the view., look: {icon: 🌲, letter: T, colour: green}}
  a: {place: acorn}
  h: {place: honey}
