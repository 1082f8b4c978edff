bgk: 1

names:
  is cross: "en colère"
  queen hp: "les PV de la Reine"
  temper: "la colère"
  royal temper: "la colère de la Reine"
  storm: "l'orage"
  big storm: "la tempête"
  whimper: "le sanglot"
  truce: "la trêve"
  a light for the baby: "la lumière pour le bébé"
  a moon to share: "la lune à partager"
  the whole moon for us: "la lune rien que pour nous"
  the Moth Queen: "la Reine"
  storm cloud: {word: "le nuage d'orage", plural: "nuages d'orage"}
  gift: "le cadeau"
  loan: "le prêt"
  the nest: "le nid"
  heap of cloud: "le tas de nuages"
  the moon: "la lune"
  edge: "le bord"
  parting: "les adieux"

texts:
  "\"ENOUGH!\" cries the Queen. From now on, her wings give one more wound.":
    "« ÇA SUFFIT ! » crie la Reine. Désormais, ses ailes font une blessure de plus."
  "The Queen has lost half her hit points.":
    "La Reine a perdu la moitié de ses points de vie."
  "With half her hit points gone, the Queen gives one more wound.":
    "Quand elle a perdu la moitié de ses points de vie, la Reine fait une blessure de plus."
  "\"He is afraid of the dark,\" whispers the Queen. \"I did not know what else to do.\" What do you choose?":
    "« Il a peur du noir, murmure la Reine. Je ne savais pas quoi faire d'autre. » Que choisis-tu ?"
  "The Queen beats her wings, and a storm cloud rolls in.":
    "La Reine bat des ailes, et un nuage d'orage arrive."
  "Behind the moon, something very small begins to cry.":
    "Derrière la lune, quelque chose de tout petit se met à pleurer."
  "The Queen folds her wings. Behind the moon is a cradle, and in it lies the smallest moth in the world.":
    "La Reine replie ses ailes. Derrière la lune, il y a un berceau, et dedans, le plus petit papillon du monde."
  "The Moth Queen is tired out.":
    "La Reine est épuisée."
  "After 10 rounds she flies off to another cloud.":
    "Après 10 manches, elle s'envole vers un autre nuage."
  "Tire out the Moth Queen. Her wings blow in a cone, so do not stand together.":
    "Épuisez la Reine. Ses ailes soufflent en cône : ne restez pas groupés."
