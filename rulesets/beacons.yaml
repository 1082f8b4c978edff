bgk: 1
name: Beacons
text: Raiders are landing in the night. Together, light all four beacons to call for help before the keep falls.
look: {icon: 🔥, colour: midnightblue}

players:
  count: 1..4
  default: 2
  seats:
    ranger: {text: Gathers one more log., look: {icon: 🧝, colour: seagreen}}
    captain: {text: Drives off one more raider in a fight., look: {icon: ⚔️, colour: crimson}}
    mason: {text: Builds a wall for one log fewer., look: {icon: 🔨, colour: darkorange}}
    lamplighter: {text: Lights a beacon with one log fewer., look: {icon: 🕯️, colour: royalblue}}
  teams: {wardens: players}
  variables:
    logs:
      start: max(0, player_count - 2)
      at_least: 0
      at_most: 5
      text: A warden can carry five. In a larger band each has fewer turns, and so starts with some.
      look: {icon: 🪵}

options:
  keep_strength:
    default: 4 if player_count == 1 else 6
    range: 1..20
    text: How many raiders it takes to storm the keep. Fewer is harder.

variables:
  breaches: {start: 0, at_most: keep_strength, text: Raiders who have got into the keep., look: {icon: 💥}}

dice:
  battle_die: [0, 1, 1, 1, 2, 2]

maps:
  valley:
    places:
      keep: {name: the keep, links: [mill, chapel, ford, orchard], look: {icon: 🏰, position: [48, 50]}}
      mill: {name: the mill, timber: 2, links: [orchard], look: {icon: 🏚️, position: [26, 32]}}
      chapel: {name: the chapel, timber: 1, look: {icon: ⛪, position: [68, 28]}}
      ford: {name: the ford, timber: 1, look: {icon: 🌊, position: [70, 70]}}
      orchard: {name: the orchard, timber: 2, look: {icon: 🌳, position: [24, 70]}}
      crag: {name: the crag, tags: [hill], links: [mill], look: {icon: ⛰️, position: [6, 10]}}
      tor: {name: the tor, tags: [hill], links: [mill, chapel], look: {icon: ⛰️, position: [48, 6]}}
      headland: {name: the headland, tags: [hill], links: [chapel, ford], look: {icon: ⛰️, position: [94, 48]}}
      barrow: {name: the barrow, tags: [hill], links: [ford, orchard], look: {icon: ⛰️, position: [46, 94]}}

zones:
  box: {holds: omen, text: Omens wait here only until they are stacked.}
  night: {name: the omens, seen_by: nobody, counted: true, holds: omen, text: "The omens, in three watches of five, each worse than the last."}
  past: {holds: omen}
  weather: {holds: omen, text: The omen that lies here lasts until another takes its place.}
  stores: {seen_by: nobody, holds: favour}
  hand: {per: player, seen_by: team, holds: favour}

pieces:
  warden: {per: player, starts_in: keep}
  raider: {count: 24, look: {icon: 👹, letter: r, colour: darkred}}
  wall: {count: 4, text: "It turns back one band of raiders, and then falls.", look: {icon: 🧱, letter: "#"}}
  pyre: {name: unlit beacon, count: 4, starts_in: hill, text: It takes four logs., look: {icon: 🗼, letter: "|"}}
  fire: {name: burning beacon, count: 4, text: One raider fewer lands beside it., look: {icon: 🔥, letter: "^"}}
  omen: {starts_in: box, kinds: beacons.csv}
  favour:
    starts_in: stores
    count: 2
    kinds:
      horse:
        text: Ride to any place.
        look: {icon: 🐎}
        effect:
          - {choose: {to: valley - me.warden.at}, verb: ride}
          - {move: me.warden, to: to, quietly: true}
      woodpile:
        text: Take two logs.
        look: {icon: 🪵}
        effect:
          - set: me.logs += 2
      volley:
        text: Drive off up to two raiders, anywhere.
        look: {icon: 🏹}
        effect:
          - {choose: {targets: raider}, count: 1..2, verb: shoot, prompt: "Which raiders will you shoot?"}
          - {remove: targets, quietly: true}
      owl:
        text: See the next two omens, and put one of them last.
        look: {icon: 🦉}
        effect:
          - show: take(2, night)
            to: wardens
          - choose: {delayed: "take(2, night)"}
            verb: delay
            prompt: Which omen will come last?
            if_none: []
          - {move: delayed, to: night, at: bottom, quietly: true}

define:
  here: me.warden.at
  haul: here.timber
  wall_cost: 2
  beacon_cost: 4
  might: {is: 0, text: What is added to the battle die.}
  next_stop(place): first(lowest(place.neighbours, distance(it, keep), it.has(wall)))

modifiers:
  ranger: {when: me == ranger, set: haul += 1, text: Gathers one more log.}
  captain: {when: me == captain, set: might += 1, text: Drives off one more raider.}
  mason: {when: me == mason, set: wall_cost -= 1, text: A wall takes one log fewer.}
  lamplighter: {when: me == lamplighter, set: beacon_cost -= 1, text: A beacon takes one log fewer.}
  comrades: {for: other_players where it.warden.at == here, set: might += 1, text: Each warden beside you adds one in a fight.}
  fog: {when: weather.has(sea_fog), set: might -= 1, text: A fight drives off one fewer.}
  moon: {when: weather.has(full_moon), set: might += 1, text: A fight drives off one more.}
  rain: {when: weather.has(cloudburst), set: beacon_cost += 1, text: A beacon takes one more log.}

actions:
  walk:
    text: Go to a linked place.
    look: {icon: 👣}
    choose: {to: here.neighbours}
    do:
      - {move: me.warden, to: to, quietly: true}
  gather:
    text: Take logs from this village. The mill and the orchard give two, the others one.
    look: {icon: 🪵}
    when:
      - {that: here.timber > 0, else: "Only the four villages have logs."}
      - &unopposed {that: not here.has(raider), else: Drive off the raiders here first.}
      - {that: me.logs < 5, else: You can carry no more.}
    say: ""
    do:
      - {set: me.logs += haul, say: "{me} gathers logs, and now carries {me.logs}."}
  fight:
    text: Roll the battle die, and drive off that many raiders from here. Each warden beside you adds one.
    look: {icon: ⚔️}
    when: {that: here.has(raider), else: There are no raiders here.}
    say: ""
    do:
      - {roll: battle_die, as: blows, say: "{me} fights, and rolls {blows}."}
      - let: beaten = take(blows + might, here.all(raider))
      - {remove: beaten, say: "{me} drives off {beaten}."}
  build:
    text: Wall this village, for two logs. Raiders go round a wall if they can.
    look: {icon: 🧱}
    when:
      - {that: here.timber > 0, else: Only a village can be walled.}
      - {that: not here.has(wall), else: There is a wall here already.}
    cost: {me.logs: wall_cost}
    say: "{me} builds a wall at {here}."
    do:
      - {place: wall, to: here, quietly: true}
  light:
    text: Light this hill's beacon, for four logs, and draw a favour.
    look: {icon: 🔥}
    when:
      - {that: here is hill, else: The beacons stand on the four hills.}
      - {that: here.has(pyre), else: This beacon is burning already.}
      - *unopposed
    cost: {me.logs: beacon_cost}
    say: "{me} lights the beacon on {here}."
    do:
      - {remove: here.all(pyre), quietly: true}
      - {place: fire, to: here, quietly: true}
      - {draw: 1, from: stores, to: me.hand}
  use:
    text: Use up a favour.
    look: {icon: 🎁}
    choose: {card: me.hand}
    do:
      - {remove: card, quietly: true}
      - run: card.effect

procedures:
  march:
    text: Each band goes one link toward the keep, by a way with no wall if there is one.
    do:
      # Those nearest the keep go first, so that no raider moves twice.
      - for: camp
        in: sorted(valley where it.has(raider), distance(it, keep))
        do:
          - let: [band = camp.all(raider), goal = next_stop(camp)]
          - if: goal.has(wall)
            then:
              - {remove: goal.all(wall), say: "The wall at {goal} holds back {band}, and falls."}
            else:
              - {move: band, to: goal, say: "From {camp}, the march brings {band} to {goal}."}
              - if: goal == keep
                then:
                  - say: That makes {breaches} of the {keep_strength} who would take the keep.
  land(omen_drawn):
    - let: shore = omen_drawn.landing
    - repeat: min(omen_drawn.raiders - count(shore.all(fire)), spare(raider))
      do:
        - {place: raider, to: shore, quietly: true}
    - say: "{shore} now holds {shore.all(raider)}."
  linger(sky):
    - {move: weather, to: past, quietly: true}
    - {move: sky, to: weather, quietly: true}
  pilfer:
    - {for: victim, in: wardens, do: [{set: victim.logs -= 1}]}

triggers:
  breach:
    text: A raider who reaches the keep leaves the map, and counts as a breach.
    after: move
    when: piece is raider and to == keep
    do:
      - {remove: piece, quietly: true}
      - {set: breaches += 1, quietly: true}

setup:
  - text: Shuffle each watch of omens, and stack them with the first on top.
    quietly: true
    for: number
    in: 1..3
    do:
      - {shuffle: box where it.watch == number, to: night, at: bottom}
  - {shuffle: stores, quietly: true}
  - text: Each warden draws a favour, and starts in the keep.
    for: player
    in: wardens
    do:
      - {draw: 1, from: stores, to: player.hand}

turn:
  - text: >-
      Take up to three actions. Gather logs in the villages (mill, orchard, chapel, ford), take four to a hill
      to light its beacon, and fight the raiders.
    offer: actions
    times: 3
    or: rest
  - text: >-
      Draw an omen, and do what it says. In a march, each band goes one link toward the keep. Each raider who
      gets there is a breach.
    if: night.empty
    then:
      - {lose: wardens, text: "Dawn breaks with no help in sight, and the wardens lose."}
    else:
      - {draw: 1, from: night, to: past, as: drawn, say: "An omen: {drawn}. {drawn.text}"}
      - {if: drawn.march, then: [march]}
      - {if: drawn.raiders > 0, then: [{land: drawn}]}
      - run: drawn.effect

end:
  - {when: count(fire) == 4, win: wardens, text: "With four beacons burning, help comes and the wardens win."}
  - {when: breaches >= keep_strength, lose: wardens, text: "The keep has fallen, and the wardens lose."}

standing: >-
  100 * count(fire) - 20 * breaches + 8 * count(wall) + 6 * count(hand.all(favour))
  - sum(raider, 12 - 4 * distance(it.at, keep))
  + sum(wardens as player, 10 * min(player.logs, 4) + 4 * player.logs
  - (6 * min(pyre, distance(it.at, player.warden.at)) if player.logs >= 4
  else 6 + 3 * min(valley where it.timber > 0, distance(it, player.warden.at))))
