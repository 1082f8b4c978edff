ruleset: histoire
players: 1
tests:
  - name: l'épée gagnée dans la forêt blesse le dragon
    adventures:
      forêt: {given: [win: heroes]}
      dragon: {given: [{move: red.hero, to: b4}]}
    play: [attaquer b5, expect: first(monster where it is dragon).hp == 5]
  - name: perdre mène au cachot, puis au dragon sans épée
    adventures:
      forêt: {given: [lose: heroes]}
      dragon: {given: [{move: red.hero, to: b4}]}
    play: [told: souris, attaquer b5, expect: first(monster where it is dragon).hp == 7]
