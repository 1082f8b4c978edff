bgk: 1
name: The Moon Thief
text: Someone has stolen the moon. Four friends set out to bring it home, and win or lose together.
look: {icon: 🌙, colour: indigo}

campaign:
  keeps:
    variables: [acorns, moth_is_a_friend]
    zones: [bag]

  adventures:
    meadow:
      file: moon_thief/meadow
      name: The night with no moon
      before:
        - Every evening, the animals of Thistle Hill sit on the old wall to watch the moon come up. Tonight they wait, and wait. Where the moon should be, there is only a round hole in the sky.
        - Then something flaps in the dark. Bats! With no moon to tell them the way, they have come down on the meadow, and they are very cross.
      after:
        won: The last bat flaps away. In the grass lies a silver scale, as big as a plate and as soft as dust. And there is another, and another! Whoever took the moon has left a trail.
        lost: The bats chase you all the way home. You drink some hot milk, take a deep breath, and look out of the door.
      reward: [set: acorns += 2]
      prompt: The trail leads to Cloud Tower. Will you go through the marsh, or under the hill?
      next: marsh or mine if won else retry if tries < 3 else lanterns

    marsh:
      file: moon_thief/marsh
      name: The firefly marsh
      before:
        - The marsh used to twinkle all night long. Now it is as black as a boot. "Help!" calls a very small voice. "The crocodiles have shut us in baskets, to use as reading lamps!"
      after:
        won: Up go the fireflies, like sparks from a bonfire. Seven of them climb into a jam jar. "We are coming too," they say. "Somebody up there may need a light."
        lost: The mist closes in, and you splash out on the far side, wet to the ears. The fireflies will have to wait until the moon is back.
      reward: [set: acorns += 2, {place: firefly_jar, to: first(players).bag, quietly: true}]
      next: market

    mine:
      file: moon_thief/mine
      name: The moles' mine
      before:
        - An old mole sits outside the mine. "You can take our cart to the tower," she sniffs, "if you can get to it. A troll has moved in. He sleeps beside our Thunder Hammer, and he snores."
      after:
        won: The cart rattles up, and down, and round, and out under the stars. "Keep the hammer!" the mole shouts after you. "And mind your toes!"
        lost: The roof begins to rumble, and you squeeze out through a rabbit hole. It is a long walk to the tower.
      reward: [set: acorns += 2]
      next: market

    market:
      name: Madam Snail's shop
      look: {icon: 🐌}
      before:
        - At the foot of the tower stands a tiny shop, which is also a shell. "Going up?" says Madam Snail. "Something flew up there last night with a big round parcel. It was crying, I think. Now, what can I sell you?"
        - '"Honey heals, and pepper makes monsters sneeze. The clover helps you duck, and the boots help you run. The night light is no use at all, unless you meet somebody who needs one."'
      rules:
        actions:
          buy_honey: {cost: {acorns: 2}, look: {icon: 🍯}, do: [give: honey]}
          buy_pepper: {cost: {acorns: 2}, look: {icon: 🌶️}, do: [give: pepper_pot]}
          buy_the_clover: {when: not found(clover), cost: {acorns: 3}, look: {icon: 🍀}, do: [give: clover]}
          buy_the_boots: {when: not found(boots), cost: {acorns: 3}, look: {icon: 👢}, do: [give: boots]}
          buy_the_light: {when: not found(night_light), cost: {acorns: 4}, look: {icon: 🕯️}, do: [give: night_light]}
      do:
        - for: me
          in: players
          text: Spend the team's acorns. Everyone can use what you buy.
          do:
            - offer: [buy_honey, buy_pepper, buy_the_clover, buy_the_boots, buy_the_light]
              times: any
              or: leave
              prompt: What will you buy?

    tower:
      file: moon_thief/tower
      name: Cloud Tower
      before:
        - Cloud Tower is so tall that its top is in tomorrow's weather. You climb nine hundred steps. The last door has no handle, but two bells hang beside it, one on the left and one on the right. And the jays do not like visitors.
      after:
        won: The ladder goes up through the roof, and through a cloud, and through another cloud. Then everything turns silver.
        lost: Bump, bump, bump, down nine hundred steps. Madam Snail looks out of her shell. "Back so soon?"
      next: nest if won else retry if tries < 2 else lanterns

    nest:
      file: moon_thief/nest
      name: The Moth Queen
      before:
        - There is the moon, tucked up in a nest of cloud. And over it spread two wings as wide as sails.
        - '"Go home, little ones," says the Moth Queen. "I need it more than you do. And keep your voices down!"'
      after:
        lost: One great beat of her wings, and you tumble off the cloud. Luckily, there is another one underneath.
      next: >
        (night_light_ending if parting == gift else sharing if parting == loan else full_moon) if won
        else retry if tries < 2 else lanterns

  endings:
    night_light_ending:
      name: A light of his own
      look: {icon: ✨}
      win: players
      text: >
        You hang your little light beside the cradle. The smallest moth looks at it, yawns, and falls asleep. So the
        Queen herself carries the moon back to its place, and flies you home on her wings. And that is why, to this
        day, every moth comes to say thank you when you light a lamp.
    sharing:
      name: The moon takes turns
      look: {icon: 🌗}
      win: players
      text: >
        "We could take turns," you say. So each night the Queen borrows one thin slice of moon, and when she has it
        all, she brings it back, slice by slice. Look up tonight, and you will see whose turn it is.
    full_moon:
      name: The moon comes home
      look: {icon: 🌕}
      win: players
      text: >
        You roll the moon off the cloud, and it bobs back into its hole with a pop. All Thistle Hill dances until
        morning. But sometimes, on very still nights, you hear a small voice crying, high up. Perhaps there was
        another way.
    lanterns:
      name: The hill of lanterns
      look: {icon: 🏮}
      lose: players
      text: >
        You come home with no moon. But everyone has stayed up for you, and each has brought a lantern. The hill
        shines so brightly that you can hardly see the hole in the sky. "Never mind," they say. "There is always
        tomorrow night."
