bgk: 1
name: Love Letter
text: Draw a card and play a card. To win a token, knock your rivals out, or hold the highest card when the deck runs dry.
look: {icon: 💌, colour: crimson}
assumed: An unofficial implementation of Seiji Kanai's 16-card game, in our own words.

players:
  count: 2..4
  variables:
    tokens: {start: 0, text: One for each round won., look: {icon: ❤️}}
    protected: {start: false, text: No rival's card can pick this player., look: {icon: 🛡️}}

tables:
  usual_target: {2: 7, 3: 5, 4: 4}

options:
  target:
    default: usual_target[player_count]
    range: 1..13
    text: The tokens that win the game.

variables:
  leader: {start: first(players), one_of: players, bookkeeping: true}

zones:
  deck: {seen_by: nobody}
  spare_card: {seen_by: nobody, text: Set aside unseen. It is drawn only if a Prince finds the deck empty.}
  open_cards: {name: the cards out of play, text: "With two players, three cards lie here for both to see."}
  hand: {per: player, seen_by: owner}
  discards: {per: player}

pieces:
  card:
    starts_in: deck
    kinds:
      guard:
        name: Guard
        text: Name any card but the Guard. A rival who holds it is out.
        look: {icon: 💂, letter: "1", colour: steelblue}
        count: 5
        value: 1
        effect:
          - choose: {rival: other_players, guess: card.kinds - guard}
            require: &open_to_cards
              - {that: not rival.out, else: "{rival} is out of this round."}
              - {that: not rival.protected, else: "{rival} is protected by a Handmaid."}
            verb: guess
            prompt: Who holds which card?
            say: "{me} guesses that {rival} holds the {guess}."
            if_none: &no_effect
              - say: No rival can be picked, so nothing happens.
          - if: rival.hand.has(guess)
            then:
              - knock_out: rival
            else:
              - say: The guess is wrong.
      priest:
        name: Priest
        text: Look at a rival's card.
        look: {icon: 📿, letter: "2", colour: teal}
        count: 2
        value: 2
        effect:
          - choose: {rival: other_players}
            require: *open_to_cards
            verb: visit
            prompt: Whose card will you look at?
            if_none: *no_effect
          - {show: rival.hand, to: me, quietly: true}
          - {say: "{rival} holds {first(rival.hand)}.", to: me}
      baron:
        name: Baron
        text: Compare cards with a rival in private. The lower is out.
        look: {icon: ⚔️, letter: "3", colour: sienna}
        count: 2
        value: 3
        effect:
          - choose: {rival: other_players}
            require: *open_to_cards
            verb: challenge
            prompt: With whom will you compare cards?
            if_none: *no_effect
          - {show: [me.hand, rival.hand], to: [me, rival], quietly: true}
          - say: "{me} holds {first(me.hand)}, and {rival} holds {first(rival.hand)}."
            to: [me, rival]
          - if: strength(me) == strength(rival)
            then:
              - say: The cards are equal, and both stay in.
            else:
              - knock_out: me if strength(me) < strength(rival) else rival
      handmaid:
        name: Handmaid
        text: Until your next turn, no rival's card can pick you.
        look: {icon: 🛡️, letter: "4", colour: seagreen}
        count: 2
        value: 4
        effect:
          - set: me.protected = true
            say: "{me} is protected for a turn."
      prince:
        name: Prince
        text: Pick any player, even yourself, to discard their card and draw another.
        look: {icon: 🤴, letter: "5", colour: darkorange}
        count: 2
        value: 5
        effect:
          - choose: {rival: players}
            require: *open_to_cards
            verb: pick
            prompt: Who must discard?
          - let: lost = first(rival.hand)
          - move: lost
            to: rival.discards
            say: "{rival} discards {lost}."
          - if: lost is princess
            then:
              - knock_out: rival
            else:
              - {draw: 1, from: spare_card if deck.empty else deck, to: rival.hand}
      king:
        name: King
        text: Swap cards with a rival.
        look: {icon: 👑, letter: "6", colour: goldenrod}
        count: 1
        value: 6
        effect:
          - choose: {rival: other_players}
            require: *open_to_cards
            verb: swap
            prompt: With whom will you swap?
            quietly: true
            if_none: *no_effect
          - let: [given = first(me.hand), taken = first(rival.hand)]
          - {move: given, to: rival.hand, quietly: true}
          - move: taken
            to: me.hand
            say: "{me} gives {rival} {given}, and gets {taken}."
      countess:
        name: Countess
        text: You must play her if your other card is the King or a Prince.
        look: {icon: 🌹, letter: "7", colour: crimson}
        count: 1
        value: 7
      princess:
        name: Princess
        text: If you ever play or discard her, you are out.
        look: {icon: 👸, letter: "8", colour: mediumvioletred}
        count: 1
        value: 8
        effect:
          - knock_out: me

define:
  suitors: players where not it.out
  strength(player): sum(player.hand, it.value)

actions:
  play:
    text: Lay one of your two cards face up, and do what it says.
    choose: {played: me.hand}
    require:
      that: not (played is [king, prince] and me.hand.has(countess))
      else: With the King or a Prince in hand, you must play the Countess.
    do:
      - {move: played, to: me.discards, quietly: true}
      - run: played.effect

procedures:
  knock_out(loser):
    - set: loser.out = true
      say: "{loser} is out of the round."
    - for: held
      in: loser.hand
      do:
        - {move: held, to: loser.discards, say: "{loser} held {held}."}

  deal:
    text: Shuffle all the cards, set one aside, and deal one each. With two players, lay three more face up.
    do:
      - {shuffle: card, to: deck, say: The cards are shuffled for a new round.}
      - {draw: 1, from: deck, to: spare_card, say: One card is set aside unseen.}
      - if: player_count == 2
        then:
          - {draw: 3, from: deck, to: open_cards, as: three, say: "Three more are laid face up: {three}."}
      - for: player
        in: players
        do:
          - set: [player.out = false, player.protected = false]
          - {draw: 1, from: deck, to: player.hand}

  reward:
    text: The highest card left wins a token, and leads next. Equal cards go to the higher total of discards.
    do:
      - if: count(suitors) > 1
        then:
          - for: suitor
            in: suitors
            do:
              - {show: suitor.hand, say: "{suitor} shows {first(suitor.hand)}."}
      - let: best = highest(suitors, strength(it), sum(it.discards, it.value))
        assumed: Players who are level in discards too each win a token.
      - for: winner
        in: best
        do:
          - set: winner.tokens += 1
            say: "{winner} wins the round, and has {winner.tokens} of {target} tokens."
      - set: leader = first(best)

turn:
  - {set: me.protected = false, text: Any protection of yours ends.}
  - {draw: 1, from: deck, to: me.hand, text: Draw a card.}
  - text: Play one of your two cards.
    offer: play
    prompt: Which card will you play?

play:
  - repeat: forever
    do:
      - deal
      - text: Take turns until one player is left in, or the deck is empty.
        take_turns: turn
        starting_with: leader
        until: count(suitors) == 1 or deck.empty
      - reward

end:
  - text: The first to collect enough tokens wins the princess's heart.
    when: me.tokens >= target
    win: players where it.tokens >= target
    assumed: Players who reach the target together share the win.

score: me.tokens

standing: 100 * me.tokens + (0 if me.out else 40 + strength(me) + 5 * count(players where it.out))
