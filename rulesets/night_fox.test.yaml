# yaml-language-server: $schema=../schemas/test.schema.json
ruleset: night_fox.yaml
tests:
  - name: the fox starts in the wood and slips one cell, and the farmer is not told where
    play:
      - refuse: hide d2
      - thief: hide a5
      - refuse: slip c5
      - thief: slip b5
      - {not_told: a5, seat: farmer}
      - {not_told: b5, seat: farmer}

  - name: a raid takes the hen, and gives away the coop but not where the fox flees
    play:
      - thief: hide a5
      - thief: slip b5
      - farmer: search d3 f3
      - thief: raid
      - refuse: flee b2
      - thief: flee c6
      - expect: [count(den) == 1, not b5.has(hen)]
      - {told: coop at b5, seat: farmer}
      - {not_told: c6, seat: farmer}

  - name: a dog barks at a fox in the next cell, and the fox cannot pass it
    play:
      - thief: hide a4
      - thief: slip a4
      - farmer: search d4 b4
      - {told: barks, seat: farmer}
      - {refuse: slip b4, because: dog is there}

  - name: a dog that runs to the fox's cell catches it
    play:
      - thief: hide a4
      - thief: slip b4
      - farmer: search d4 b4
      - result: {winners: farmer, ending: catches}

  - name: the fox wins with enough hens
    options: {target: 1}
    play:
      - thief: hide a5
      - thief: slip b5
      - farmer: search d3 f3
      - thief: raid
      - result: {winners: thief}

  - name: the farmer wins at dawn
    options: {hours: 4}
    play:
      - thief: hide a1
      - slip a1
      - search d3 d3
      - slip a1
      - search d3 d3
      - slip a1
      - search d3 d3
      - slip a1
      - search d3 d3
      - result: {winners: farmer, ending: dawn}
