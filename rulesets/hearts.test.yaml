# yaml-language-server: $schema=../schemas/test.schema.json
ruleset: hearts.yaml
tests:
  - name: a deal, a sealed pass and a trick
    play:
      - draw two_of_clubs three_of_clubs four_of_clubs five_of_clubs six_of_clubs seven_of_clubs
        eight_of_clubs nine_of_clubs ten_of_clubs jack_of_clubs queen_of_clubs king_of_clubs ace_of_clubs
      - draw two_of_diamonds three_of_diamonds four_of_diamonds five_of_diamonds six_of_diamonds
        seven_of_diamonds eight_of_diamonds nine_of_diamonds ten_of_diamonds jack_of_diamonds
        queen_of_diamonds king_of_diamonds ace_of_diamonds
      - draw two_of_hearts three_of_hearts four_of_hearts five_of_hearts six_of_hearts seven_of_hearts
        eight_of_hearts nine_of_hearts ten_of_hearts jack_of_hearts queen_of_hearts king_of_hearts
        ace_of_hearts
      - draw two_of_spades three_of_spades four_of_spades five_of_spades six_of_spades seven_of_spades
        eight_of_spades nine_of_spades ten_of_spades jack_of_spades queen_of_spades king_of_spades
        ace_of_spades
      - blue: give two_of_diamonds
      - red: give three_of_clubs
      - red: give four_of_clubs
      - red: give ace_of_clubs
      - blue: give three_of_diamonds
      - blue: give four_of_diamonds
      - green: give two_of_hearts
      - green: give three_of_hearts
      - green: give four_of_hearts
      - yellow: give two_of_spades
      - yellow: give three_of_spades
      - expect: not blue.hand.has(ace_of_clubs)
      - yellow: give four_of_spades
      - expect: [blue.hand.has(ace_of_clubs), red.knows(first(card where it is ace_of_clubs))]
      - {not_told: ace of clubs, seat: green}
      - {refuse: play five_of_clubs, because: two of clubs leads}
      - red: play two_of_clubs
      - {refuse: play five_of_diamonds, because: follow suit}
      - blue: play ace_of_clubs
      - {refuse: play ace_of_hearts, because: first trick}
      - green: play two_of_diamonds
      - {refuse: play queen_of_spades, because: first trick}
      - yellow: play ace_of_spades
      - expect: [count(blue.won) == 4, current_player == blue]
      - blue: play five_of_diamonds
      - green: play four_of_diamonds
      - yellow: play queen_of_spades
      - red: play two_of_spades
      - expect: taken(blue) == 13
