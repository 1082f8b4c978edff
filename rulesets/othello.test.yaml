# yaml-language-server: $schema=../schemas/test.schema.json
ruleset: othello.yaml
tests:
  - name: black starts, and must trap something
    play:
      - legal: [put d3, put c4, put f5, put e6]
      - {refuse: put e3, because: traps nothing}
      - {refuse: pass, because: only if you cannot}
      - black: put d3
      - expect: [d4.has(black), count(black.disc) == 4, count(white.disc) == 1]

  - name: every trapped line turns over, but no open one, and a turned disc traps nothing more
    rules:
      grids:
        board:
          map: |
            b . . b
            w b w .
            w w . .
            . w w .
    play:
      - black: put a1
      - expect: [a2.has(black), a3.has(black), b2.has(black), c3.has(black), count(white.disc) == 2]

  - name: a player who cannot put a disc passes, and the game ends when neither can
    rules:
      grids:
        board:
          map: b w . w . .
    play:
      - black: put c1
      - legal: pass
      - white: pass
      - black: put e1
      - result: {winners: black, scores: {black: 5, white: 0}}
