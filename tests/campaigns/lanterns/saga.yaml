bgk: 1
name: The lanterns
campaign:
  keeps:
    variables: {bridge_burnt: false}
    players: {variables: {gold: {start: 0, at_least: 0}, amulet: false}, out: true}
    zones: [pack]
    pieces: {hero: [hp]}
  adventures:
    cave:
      file: fight
      name: The cave
      before: ["The cave is dark.", "This is try {tries}."]
      after: {won: The ogre runs away., lost: You wake up outside.}
      reward: [set: me.gold += 3]
      next: shop if won else retry if tries < 3 else night
    shop:
      name: The pedlar
      before: A pedlar waits by the road.
      rules:
        actions:
          buy: {cost: {me.gold: 2}, do: [{place: potion, to: me.pack}]}
          bargain: {cost: {me.gold: 3}, do: [set: me.amulet = true]}
      do:
        - for: me
          in: players
          do: [{offer: actions, or: leave}]
      next: forest or mine
    forest:
      file: fight
      name: The forest
      reward: [set: bridge_burnt = true]
      next: lair
    mine: {file: fight, name: The mine}
    lair:
      file: fight
      name: The lair
      rules: {variables: {ogre: 1 if bridge_burnt else 2}}
      next: dawn if won and any(players, it.amulet) else escape if won else night
  endings:
    dawn: {name: A new dawn, win: players, text: The lanterns shine again., look: {icon: 🌅}}
    escape: {win: players, text: You get home in the dark.}
    night: {lose: players, text: The last lantern goes out.}
