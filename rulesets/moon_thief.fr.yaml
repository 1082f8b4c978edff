bgk: 1

names:
  The Moon Thief: "Le Voleur de lune"
  The night with no moon: "La nuit sans lune"
  The firefly marsh: "Le marais aux lucioles"
  The moles' mine: "La mine des taupes"
  The hill of lanterns: "La colline aux lanternes"
  adventure: "l'aventure"
  Madam Snail's shop: "La boutique de madame Escargot"
  Cloud Tower: "La tour des Nuages"
  The Moth Queen: "La Reine des papillons de nuit"
  A light of his own: "Une lumière rien qu'à lui"
  The moon takes turns: "La lune, chacun son tour"
  The moon comes home: "La lune rentre à la maison"

moves:
  leave: "partir"
  buy honey: "acheter du miel"
  buy pepper: "acheter du poivre"
  buy the clover: "acheter le trèfle"
  buy the boots: "acheter les bottes"
  buy the light: "acheter la veilleuse"

texts:
  "Someone has stolen the moon. Four friends set out to bring it home, and win or lose together.":
    "Quelqu'un a volé la lune. Quatre amis partent la chercher : ils gagnent ou perdent ensemble."
  "The trail leads to Cloud Tower. Will you go through the marsh, or under the hill?":
    "La piste mène à la tour des Nuages. Passerez-vous par le marais, ou sous la colline ?"
  "Spend the team's acorns. Everyone can use what you buy.":
    "Dépensez les glands de l'équipe. Tout le monde pourra se servir de vos achats."
  "What will you buy?":
    "Qu'achètes-tu ?"
  "You hang your little light beside the cradle. The smallest moth looks at it, yawns, and falls asleep. So the Queen herself carries the moon back to its place, and flies you home on her wings. And that is why, to this day, every moth comes to say thank you when you light a lamp.":
    "Vous accrochez votre petite lumière près du berceau. Le tout petit papillon la regarde, bâille, et s'endort. Alors la Reine remet elle-même la lune à sa place, et vous ramène chez vous sur ses ailes. Voilà pourquoi, aujourd'hui encore, les papillons de nuit viennent dire merci dès qu'on allume une lampe."
  "\"We could take turns,\" you say. So each night the Queen borrows one thin slice of moon, and when she has it all, she brings it back, slice by slice. Look up tonight, and you will see whose turn it is.":
    "« On pourrait l'avoir chacun son tour », dites-vous. Depuis, chaque nuit, la Reine emprunte une fine tranche de lune, et quand elle l'a tout entière, elle la rapporte, tranche après tranche. Levez les yeux ce soir, et vous verrez à qui c'est le tour."
  "You roll the moon off the cloud, and it bobs back into its hole with a pop. All Thistle Hill dances until morning. But sometimes, on very still nights, you hear a small voice crying, high up. Perhaps there was another way.":
    "Vous faites rouler la lune hors du nuage, et hop ! elle retrouve son trou. Toute la colline danse jusqu'au matin. Mais parfois, quand la nuit est très calme, vous entendez une petite voix qui pleure, tout là-haut. Il y avait peut-être un autre moyen."
  "You come home with no moon. But everyone has stayed up for you, and each has brought a lantern. The hill shines so brightly that you can hardly see the hole in the sky. \"Never mind,\" they say. \"There is always tomorrow night.\"":
    "Vous rentrez sans la lune. Mais tout le monde vous a attendus, et chacun a apporté une lanterne. La colline brille si fort qu'on voit à peine le trou dans le ciel. « Ce n'est rien, vous dit-on. Il y aura une autre nuit demain. »"
  "The last bat flaps away. In the grass lies a silver scale, as big as a plate and as soft as dust. And there is another, and another! Whoever took the moon has left a trail.":
    "La dernière chauve-souris s'envole. Dans l'herbe brille une écaille d'argent, grande comme une assiette et douce comme de la poussière. En voilà une autre, et encore une autre ! Le voleur a laissé une piste."
  "The bats chase you all the way home. You drink some hot milk, take a deep breath, and look out of the door.":
    "Les chauves-souris vous poursuivent jusqu'à la maison. Vous buvez un lait chaud, vous respirez un grand coup, et vous passez le nez dehors."
  "Every evening, the animals of Thistle Hill sit on the old wall to watch the moon come up. Tonight they wait, and wait. Where the moon should be, there is only a round hole in the sky.":
    "Chaque soir, les animaux de la colline aux Chardons s'assoient sur le vieux mur pour voir la lune se lever. Ce soir, ils attendent, ils attendent. Là où la lune devrait être, il n'y a qu'un trou rond dans le ciel."
  "Then something flaps in the dark. Bats! With no moon to tell them the way, they have come down on the meadow, and they are very cross.":
    "Soudain, un bruit d'ailes dans le noir. Des chauves-souris ! Sans la lune pour leur montrer le chemin, elles sont tombées dans le pré, et elles sont très fâchées."
  "Up go the fireflies, like sparks from a bonfire. Seven of them climb into a jam jar. \"We are coming too,\" they say. \"Somebody up there may need a light.\"":
    "Les lucioles montent comme les étincelles d'un grand feu. Sept d'entre elles s'installent dans un pot à confiture. « On vient avec vous, disent-elles. Là-haut, quelqu'un aura peut-être besoin de lumière. »"
  "The mist closes in, and you splash out on the far side, wet to the ears. The fireflies will have to wait until the moon is back.":
    "La brume se referme, et vous ressortez de l'autre côté, trempés jusqu'aux oreilles. Les lucioles devront attendre le retour de la lune."
  "The marsh used to twinkle all night long. Now it is as black as a boot. \"Help!\" calls a very small voice. \"The crocodiles have shut us in baskets, to use as reading lamps!\"":
    "Avant, le marais scintillait toute la nuit. Ce soir, il est noir comme une botte. « Au secours ! crie une toute petite voix. Les crocodiles nous ont enfermées dans des paniers, pour lire au lit ! »"
  "The cart rattles up, and down, and round, and out under the stars. \"Keep the hammer!\" the mole shouts after you. \"And mind your toes!\"":
    "Le wagonnet monte, descend, tourne, et jaillit sous les étoiles. « Gardez le marteau ! crie la taupe derrière vous. Et attention à vos orteils ! »"
  "The roof begins to rumble, and you squeeze out through a rabbit hole. It is a long walk to the tower.":
    "Le plafond se met à gronder, et vous vous faufilez dehors par un terrier. La route est longue jusqu'à la tour."
  "An old mole sits outside the mine. \"You can take our cart to the tower,\" she sniffs, \"if you can get to it. A troll has moved in. He sleeps beside our Thunder Hammer, and he snores.\"":
    "Une vieille taupe est assise devant la mine. « Notre wagonnet peut vous mener à la tour, renifle-t-elle, si vous arrivez jusqu'à lui. Un troll s'est installé chez nous. Il dort à côté de notre Marteau-Tonnerre, et il ronfle. »"
  "At the foot of the tower stands a tiny shop, which is also a shell. \"Going up?\" says Madam Snail. \"Something flew up there last night with a big round parcel. It was crying, I think. Now, what can I sell you?\"":
    "Au pied de la tour se trouve une minuscule boutique, qui est aussi une coquille. « Vous montez ? demande madame Escargot. Hier soir, quelque chose s'est envolé là-haut avec un gros paquet rond. Je crois bien que ça pleurait. Alors, qu'est-ce que je vous sers ? »"
  "\"Honey heals, and pepper makes monsters sneeze. The clover helps you duck, and the boots help you run. The night light is no use at all, unless you meet somebody who needs one.\"":
    "« Le miel soigne, et le poivre fait éternuer les monstres. Le trèfle aide à esquiver, et les bottes à courir. La veilleuse ne sert à rien du tout, sauf si vous rencontrez quelqu'un qui en a besoin. »"
  "The ladder goes up through the roof, and through a cloud, and through another cloud. Then everything turns silver.":
    "L'échelle traverse le toit, puis un nuage, puis un autre nuage. Et tout devient couleur d'argent."
  "Bump, bump, bump, down nine hundred steps. Madam Snail looks out of her shell. \"Back so soon?\"":
    "Boum, boum, boum, jusqu'en bas des neuf cents marches. Madame Escargot sort la tête de sa coquille. « Déjà de retour ? »"
  "Cloud Tower is so tall that its top is in tomorrow's weather. You climb nine hundred steps. The last door has no handle, but two bells hang beside it, one on the left and one on the right. And the jays do not like visitors.":
    "La tour des Nuages est si haute qu'au sommet, il fait déjà le temps de demain. Vous grimpez neuf cents marches. La dernière porte n'a pas de poignée, mais deux cloches pendent à côté, une à gauche et une à droite. Et les geais n'aiment pas les visites."
  "One great beat of her wings, and you tumble off the cloud. Luckily, there is another one underneath.":
    "Un grand coup d'ailes, et vous dégringolez du nuage. Heureusement, il y en a un autre en dessous."
  "There is the moon, tucked up in a nest of cloud. And over it spread two wings as wide as sails.":
    "La lune est là, bien bordée dans un nid de nuages. Au-dessus d'elle s'ouvrent deux ailes, larges comme des voiles."
  "\"Go home, little ones,\" says the Moth Queen. \"I need it more than you do. And keep your voices down!\"":
    "« Rentrez chez vous, les petits, dit la Reine des papillons de nuit. J'en ai plus besoin que vous. Et parlez moins fort ! »"
