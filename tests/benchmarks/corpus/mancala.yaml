bgk: 1
name: Mancala
text: Sow the seeds of one of your pits. The fuller store wins.
players:
  seats: [south, north]
tracks:
  ring:
    spaces: 0..13
    variables:
      seeds: 0
define:
  store(side): ring[6] if side == south else ring[13]
  pits(side): each(0..5 if side == south else 7..12, ring[it])
  across(pit): ring[12 - pit.number]
  after(pit): ring[(pit.number + 1) % 14]
  harvest(side): store(side).seeds + sum(pits(side), it.seeds)
setup:
  - for: pit
    in: pits(south) + pits(north)
    do: [set: pit.seeds = 4]
actions:
  sow:
    choose: {pit: pits(me)}
    require: {that: pit.seeds > 0, else: That pit is empty.}
    do:
      - let: held = pit.seeds
      - let: here = pit
      - set: pit.seeds = 0
      - while: held > 0
        do:
          - set: here = after(here)
          - if: here != store(opponent)
            then:
              - set: here.seeds += 1
              - set: held -= 1
      - if: here in pits(me) and here.seeds == 1 and across(here).seeds > 0
        then:
          - set: store(me).seeds += 1 + across(here).seeds
          - set: across(here).seeds = 0
          - set: here.seeds = 0
      - if: here == store(me)
        then: [set: next_player = me]
end:
  - when: any(players as side, all(pits(side), it.seeds == 0))
score: harvest(me)
