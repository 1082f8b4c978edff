# yaml-language-server: $schema=../schemas/test.schema.json
ruleset: chess.yaml
tests:
  - name: white starts, and nothing but a knight leaps over a piece
    play:
      - legal: 20
      - allow: [move e2 e4, move g1 f3]
      - refuse: [move f1 c4, move a1 a3, move e2 e5, move e2 d3]

  - name: the quickest mate
    play: [move f2 f3, move e7 e5, move g2 g4, move d8 h4, result: {winners: black, ending: Checkmate}]

  - name: a pinned piece stays where it is
    play:
      - move e2 e4
      - move e7 e5
      - move d1 h5
      - {refuse: move f7 f6, because: would be in check}

  - name: en passant must be played at once
    play:
      - move e2 e4
      - move a7 a6
      - move e4 e5
      - move f7 f5
      - allow: en_passant e5 f6
      - move a2 a3
      - move d7 d5
      - refuse: en_passant e5 f6
      - en_passant e5 d6
      - expect: [d5.empty, count(black.pawn) == 7]

  - name: en passant may not uncover the king
    rules:
      grids:
        board:
          map: |
            . . . . k
            . . p . .
            . . . . .
            K P . . r
            . . . . .
            . . . . P
    play: [move e1 e2, move c5 c3, {refuse: en_passant b3 c4, because: would be in check}]

  - name: a pawn on the far row must become another piece
    rules:
      grids:
        board:
          map: |
            . . . .
            P . . k
            . . . p
            . K . .
    play:
      - {refuse: move a3 a4, because: must be promoted}
      - promote a3 a4 knight
      - told: becomes a knight
      - {refuse: promote d2 d1 king}
      - promote d2 d1 queen
      - expect: [a4.has(white.knight), d1.has(black.queen)]
      - {refuse: move a4 b2, because: would be in check}

  - name: castling needs a clear and safe way, and a king and a rook that have not moved
    rules:
      grids:
        board:
          map: |
            r . . . k . n r
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . b . . . . .
            . . . . . . . .
            . . . . . . . .
            R . . . K . . R
    play:
      - {refuse: castle e1 g1, because: check}
      - {refuse: move e1 c1, because: Try `castle e1 c1`}
      - castle e1 c1
      - expect: [d1.has(white.rook), a1.empty]
      - {refuse: castle e8 g8, because: must be clear}
      - {refuse: castle e8 c8, because: check}
      - move a8 a7
      - move d1 e1
      - {refuse: castle e8 c8, because: have moved}

  - name: the third time that a position comes up is a draw
    play: [move g1 f3, move g8 f6, move f3 g1, move f6 g8, move g1 f3, move g8 f6, move f3 g1, move f6 g8,
           result: {winners: [], ending: three times}]

  - name: a position is new once a right to castle is lost
    play: [move g1 f3, move g8 f6, move h1 g1, move f6 g8, move g1 h1, move g8 f6, move h1 g1, move f6 g8,
           move g1 h1, move g8 f6, to_move: white]

  - name: fifty quiet moves each are a draw
    given: [set: quiet = 99]
    play: [move g1 f3, result: {winners: [], ending: Fifty}]

  - name: a mate on the fiftieth move counts
    given: [set: quiet = 99]
    rules: &corner
      grids:
        board:
          map: |
            k . . .
            . . . .
            . K . .
            . . Q .
    play: [move c1 c4, result: {winners: white}]

  - name: stalemate
    rules: *corner
    play: [move c1 c3, result: {winners: [], ending: Stalemate}]

  - name: a lone knight cannot mate
    rules:
      grids:
        board:
          map: |
            k . . N
            . . . .
            . . . p
            . . . K
    play: [move d1 d2, result: {winners: [], ending: lone knight}]

  - name: bishops that are all on one colour cannot mate
    rules:
      grids:
        board:
          map: |
            k . b .
            . . . .
            . . . p
            . B . K
    play: [move d1 d2, result: {winners: [], ending: enough to mate}]
