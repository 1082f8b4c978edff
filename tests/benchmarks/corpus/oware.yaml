bgk: 1
name: Oware
text: Sow seeds round the board, and capture twos and threes on the far side. Most seeds wins.
players:
  seats: [south, north]
  variables: {captured: 0}
tracks:
  ring:
    spaces: 0..11
    variables: {seeds: 4}
variables:
  seen: {list_of: 0..1000002, at_most: 400, bookkeeping: true}
define:
  houses(side): each(0..5 if side == south else 6..11, ring[it])
  stock(side): sum(houses(side), it.seeds)
  behind(house): reversed(houses(opponent) where it.number <= house.number)
  prey(house): before(behind(house), it.seeds < 2 or it.seeds > 3)
  position: (sum(ring, it.seeds * ((it.number + 3) * (it.number + 5) * 7919 * (it.number + 7) % 1000003)) + me.number) % 1000003
actions:
  sow:
    choose: {house: houses(me) where it.seeds > 0}
    require: {that: stock(opponent) > 0 or house.number % 6 + house.seeds >= 6, else: You must feed your rival.}
    do:
      - let: held = house.seeds
      - let: here = house
      - set: house.seeds = 0
      - while: held > 0
        do:
          - set: here = ring[(here.number + 1) % 12]
          - if: here != house
            then: [set: [here.seeds += 1, held -= 1]]
      - if: here in houses(opponent) and any(prey(here)) and sum(prey(here), it.seeds) < stock(opponent)
        then:
          - for: emptied
            in: prey(here)
            do: [set: [me.captured += emptied.seeds, emptied.seeds = 0]]
          - set: seen = []
procedures:
  gather:
    - {for: me, in: players, do: [set: me.captured += stock(me)]}
    - end_game
turn:
  - {if: position in seen, then: [gather]}
  - set: seen += position
  - offer: sow
    if_none: [gather]
end:
  - when: me.captured > 24 or all(players, it.captured == 24)
score: me.captured
