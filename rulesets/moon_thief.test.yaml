ruleset: moon_thief
tests:
  - name: a star adds a wound, and a leaf stops one
    play:
      - walk d2 d3 c3 b3
      - attack a3
      - roll star
      - expect: a3.empty
      - done
      - done
      - roll leaf
      - expect: fenn.hero.hp == 5

  - name: the marsh gives the fireflies, which can be left with the smallest moth
    adventures:
      meadow: {given: [win: players]}
      marsh: {given: [win: players]}
      tower: {given: [win: players]}
      nest: {given: [set: first(monster).hp = 1, {move: fenn.hero, to: c4}]}
    play:
      - legal: [choose marsh, choose mine]
      - choose marsh
      - adventure: market
      - expect: acorns == 4
      - buy_the_boots
      - refuse: buy_pepper
      - leave
      - leave
      - adventure: nest
      - expect: fenn.hero.mp == 5
      - use flash c6
      - roll cloud
      - legal: [choose give_a_light, choose take_it_home]
      - choose give_a_light
      - result: {ending: night_light_ending, winners: [fenn, pippa]}

  - name: freeing the little moth lets the moon be shared
    from: tower
    adventures:
      tower: {rules: {end: [{when: moth_is_a_friend, win: heroes}]}}
      nest: {given: [set: first(monster).hp = 1, {move: fenn.hero, to: c4}]}
    play:
      - walk b1 a1
      - choose free_her
      - use sling c6
      - roll cloud
      - legal: [choose take_turns_with_it, choose take_it_home]
      - choose take_turns_with_it
      - result: {ending: sharing}

  - name: a second fall from the nest ends the story without the moon
    from: nest
    given: [lose: players]
    play:
      - result: {ending: lanterns, winners: []}
