bgk: 1
name: Hearts
text: >-
  The highest card of the suit that was led takes the trick, and aces are high. Avoid hearts (1 point) and the
  queen of spades (13), or take them all to give everyone else 26. The lowest score wins.
look: {icon: ♥️, colour: crimson}

players:
  count: 4
  variables:
    points: {start: 0, text: "One for each heart taken, and 13 for the queen of spades."}

options:
  target: {default: 100, range: 1..200, text: The game ends once a player has so many points.}

symbols:
  suits:
    clubs: {look: {icon: ♣, colour: black}}
    diamonds: {look: {icon: ♦, colour: red}}
    hearts: {look: {icon: ♥, colour: red}}
    spades: {look: {icon: ♠, colour: black}}
  ranks:
    two: {value: 2, look: {letter: "2"}}
    three: {value: 3, look: {letter: "3"}}
    four: {value: 4, look: {letter: "4"}}
    five: {value: 5, look: {letter: "5"}}
    six: {value: 6, look: {letter: "6"}}
    seven: {value: 7, look: {letter: "7"}}
    eight: {value: 8, look: {letter: "8"}}
    nine: {value: 9, look: {letter: "9"}}
    ten: {value: 10, look: {letter: "10"}}
    jack: {value: 11, look: {letter: J}}
    queen: {value: 12, look: {letter: Q}}
    king: {value: 13, look: {letter: K}}
    ace: {value: 14, look: {letter: A}}

variables:
  leader: {one_of: players, bookkeeping: true}
  deal: 0

zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}
  passing: {per: player, seen_by: owner, text: Cards that are on their way to another player.}
  table: {per: player}
  won: {per: player}

pieces:
  card:
    starts_in: deck
    kinds:
      "{rank}_of_{suit}": {per: {suit: suits, rank: ranks}}

define:
  penalty(one): 13 if one is queen_of_spades else 1 if one.suit == hearts else 0
  taken(player): sum(player.won, penalty(it))
  follows(one): any(leader.table, it.suit == one.suit)
  first_trick: all(players, it.won.empty)
  broken: any(players.won.all(card), it.suit == hearts)
  receiver(player): player.next if deal % 4 == 1 else player.previous if deal % 4 == 2 else player.next.next

actions:
  play:
    text: >-
      Play a card, and follow suit if you can. The two of clubs leads the first trick, to which no points are
      played if that can be helped. Hearts are not led until one has been taken, unless you have nothing else.
    choose: {played: me.hand}
    require:
      - that: played is two_of_clubs or not me.hand.has(two_of_clubs)
        else: The two of clubs leads.
      - that: follows(played) or not any(me.hand, follows(it))
        else: You must follow suit.
      - that: not first_trick or penalty(played) == 0 or all(me.hand, penalty(it) > 0)
        else: No points can be played to the first trick.
      - that: me != leader or played.suit != hearts or broken or all(me.hand, it.suit == hearts)
        else: Hearts cannot be led until one has been taken.
    say: "{me} plays {openly(played)}."
    do:
      - {move: played, to: me.table, quietly: true}

procedures:
  pass_cards:
    text: Everyone passes three cards at once. They go left, then right, then across; in every fourth deal they stay.
    do:
      - choose: {given: chooser.hand}
        by: players
        count: 3
        sealed: true
        secret: true
        verb: give
        prompt: "Which three cards will you pass to {receiver(chooser)}?"
      - for: me
        in: players
        do:
          - {move: "given[me]", to: me.passing, quietly: true}
      - for: me
        in: players
        do:
          - {move: me.passing, to: receiver(me).hand}

  trick:
    text: Everyone plays a card. The highest of the suit that was led takes them all, and leads next.
    do:
      - {take_turns: turn, starting_with: leader, rounds: 1}
      - set: leader = first(highest(players where follows(first(it.table)), first(it.table).rank.value))
      - {move: players.table.all(card), to: leader.won, say: "{leader} takes the trick."}

  reckon:
    text: Everyone scores what they took. A player who took all 26 points gives them to each of the others instead.
    do:
      - let: moon = any(players, taken(it) == 26)
      - for: me
        in: players
        do:
          - set: me.points += 26 - taken(me) if moon else taken(me)

play:
  - while: all(players, it.points < target)
    do:
      - set: deal += 1
      - {shuffle: card, to: deck}
      - for: me
        in: players
        do:
          - {draw: 13, from: deck, to: me.hand, say: "{me} is dealt 13 cards."}
      - if: deal % 4 != 0
        then: [pass_cards]
      - set: leader = first(players where it.hand.has(two_of_clubs))
      - {repeat: 13, do: [trick]}
      - reckon

score: -me.points
