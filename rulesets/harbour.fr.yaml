bgk: 1

names:
  Harbour: "Le Port"
  coins: "les pièces"
  fame: "la renommée"
  target: "le but"
  supply: "la réserve"
  box: "la boîte"
  market: "le marché"
  deck: "la pioche"
  hand: "la main"
  played: "la zone de jeu"
  discards: "la défausse"
  quay: "le quai"
  abroad: "la cargaison"
  card: "la carte"
  herring: "le hareng"
  deckhand: "le matelot"
  crew: "l'équipage"
  unwanted: "la carte à changer"
  fleece: "la toison"
  cost: "le prix"
  cask: "le tonneau"
  carpet: "le tapis"
  idol: "la statuette"
  pilot: "le pilote"
  smuggler: "le contrebandier"
  cargo: "la marchandise"
  broker: "le marchand"
  bargain: "la bonne affaire"
  pirate: "le pirate"
  loot: "le butin"
  crane: "la grue"
  building: "le bâtiment"
  tavern: "la taverne"
  warehouse: "un entrepôt"
  worker: "le marin"
  bought: "un achat"
  freight: "le prix du transport"
  take: "la pioche de cartes"
  renown: "la célébrité"
  restock: "le remplissage du marché"

moves:
  discard: "défausser"
  smuggle: "cacher"
  reserve: "réserver"
  use: "utiliser"
  buy: "acheter"
  ship: "expédier"
  trade: "passer au marché"

texts:
  "Buy cards to build a richer deck, and ship them abroad for fame. A card that you ship is gone for good.":
    "Achète des cartes pour enrichir ton paquet, et expédie-les au loin pour gagner de la renommée. Une carte expédiée ne revient jamais."
  "To spend this turn. What is left is lost.":
    "À dépenser pendant ce tour. Ce qui reste est perdu."
  "The fame of all the cards that you have shipped.":
    "La renommée de toutes les cartes que tu as expédiées."
  "The fame that makes this round the last.":
    "Quand quelqu'un atteint cette renommée, c'est la dernière manche."
  "What the market will offer: first the cheap cards, and then the dear.":
    "Ce que le marché va proposer : d'abord les cartes bon marché, puis les plus chères."
  "Cards wait here only until they are dealt.":
    "Les cartes attendent ici d'être distribuées."
  "Five cards for sale.":
    "Cinq cartes à vendre."
  "Cards used or spent this turn.":
    "Les cartes utilisées ou dépensées pendant ce tour."
  "Buildings. They work for as long as they stand here.":
    "Tes bâtiments. Ils t'aident tant qu'ils restent ici."
  "Shipped cards. Only these give fame.":
    "Les cartes expédiées. Elles seules donnent de la renommée."
  "Use: discard up to three cards, and draw as many.":
    "Effet : défausse jusqu'à trois cartes, et pioches-en autant."
  "Which cards will you exchange?":
    "Quelles cartes veux-tu changer ?"
  "Worthless until it is shipped.":
    "Elle ne vaut rien tant qu'elle n'est pas expédiée."
  "Use: draw two cards.":
    "Effet : pioche deux cartes."
  "Use: ship one or two cards from your hand, for nothing.":
    "Effet : expédie gratuitement une ou deux cartes de ta main."
  "What will you smuggle out?":
    "Que caches-tu dans le bateau ?"
  "Use: take a market card that costs up to 5, and put it on top of your deck.":
    "Effet : prends au marché une carte qui coûte 5 au plus, et pose-la sur ta pioche."
  "A broker can get nothing that costs more than 5.":
    "Un marchand ne peut rien obtenir qui coûte plus de 5."
  "Use: gain 3 coins. Each rival with five cards discards one.":
    "Effet : gagne 3 pièces. Chaque adversaire qui a cinq cartes en défausse une."
  "A pirate! Which card will you discard?":
    "Un pirate ! Quelle carte défausses-tu ?"
  "Shipping costs you 1 less.":
    "Expédier te coûte 1 de moins."
  "Use one more crew card each turn.":
    "Utilise une carte d'équipage de plus à chaque tour."
  "Draw one more card each turn.":
    "Pioche une carte de plus à chaque tour."
  "Each takes 1 off the freight.":
    "Chacune enlève 1 au prix du transport."
  "Each lets you use one more crew card.":
    "Chacune te permet d'utiliser une carte d'équipage de plus."
  "Each adds a card to your hand.":
    "Chacun ajoute une carte à ta main."
  "Have a crew card do what it says, and give up its coins.":
    "Applique l'effet d'une carte d'équipage. Elle ne te donne alors pas de pièces."
  "Only crew can be used.":
    "On ne peut utiliser que les cartes d'équipage."
  "Pay a card's cost. A building goes to your quay, and any other card to your discards.":
    "Paie le prix d'une carte. Un bâtiment va sur ton quai, et toute autre carte dans ta défausse."
  "Pay the freight, which is 3 without a crane, and send abroad a card that you played this turn.":
    "Paie le transport, qui coûte 3 sans grue, et envoie au loin une carte jouée pendant ce tour."
  "{me} ships {cargo} for {cargo.fame} fame.":
    "{me} expédie {cargo}, et gagne {cargo.fame} de renommée."
  "Draw cards. When your deck runs out, shuffle your discards to make a new one.":
    "Pioche des cartes. Quand ta pioche est vide, mélange ta défausse pour en faire une nouvelle."
  "{me} draws {drawn}.":
    "{me} pioche {drawn}."
  "Lay down the rest of your hand, and count its coins.":
    "Pose le reste de ta main, et compte ses pièces."
  "{me} lays down {spent}, and has {me.coins} to spend.":
    "{me} pose sa main ({spent}). Pièces à dépenser : {me.coins}."
  "Discard what you played, and draw five. When your deck runs out, shuffle your discards into a new one.":
    "Défausse ce que tu as joué, et pioche cinq cartes. Quand ta pioche est vide, mélange ta défausse pour en faire une nouvelle."
  "A card that goes abroad adds its fame to yours.":
    "Une carte qui part au loin ajoute sa renommée à la tienne."
  "The market is refilled to five from the supply.":
    "On complète le marché avec la réserve, jusqu'à cinq cartes."
  "The market offers {fresh}.":
    "Le marché propose {fresh}."
  "Each player shuffles six herrings and two deckhands, and draws five.":
    "Chaque joueur mélange six harengs et deux matelots, puis pioche cinq cartes."
  "Shuffle the cards that cost up to 4, and stack them on the shuffled rest, as the supply.":
    "Pour faire la réserve, mélange les cartes qui coûtent 4 au plus, et pose-les sur les autres, mélangées elles aussi."
  "You may use one crew card (one that says “Use”).":
    "Tu peux utiliser une carte d'équipage (celles qui disent « Effet »)."
  "Use a crew card, or go on to trade.":
    "Utilise une carte d'équipage, ou passe au marché."
  "Buy from the market, and ship cards that you played (each costs the freight, 3 coins without a crane), as often as you can pay.":
    "Achète au marché, et expédie des cartes que tu as jouées (chacune coûte le fret, 3 pièces sans grue), tant que tu peux payer."
  "Play to the end of the round in which someone reaches the target, or of round 25. The most fame wins.":
    "On finit la manche où quelqu'un atteint le but, ou bien la manche 25. La plus grande renommée l'emporte."
