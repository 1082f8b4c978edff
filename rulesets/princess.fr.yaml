bgk: 1

names:
  Rescue the Princess: "Délivre la princesse"
  first player: "le premier joueur"
  leg length: "la longueur des étapes"
  sword stars: "les étoiles des dés épée"
  dragons asleep: "les dragons endormis"
  spend signs: "les signes à usage unique"
  chain trials: "les épreuves à la suite"
  hilt: "une poignée"
  blade: "une lame"
  tip: "une pointe"
  star: "une étoile"
  stone: "un rocher"
  rock: "la pierre"
  beats: "gagne contre"
  paper: "la feuille"
  scissors: "les ciseaux"
  die: "le dé"
  sword die: "le dé épée"
  road: "le chemin"
  the red crest: "le blason rouge"
  the green crest: "le blason vert"
  the blue crest: "le blason bleu"
  the yellow crest: "le blason jaune"
  the armoury: {word: "l'armurerie", gender: feminine}
  the west cave: "la grotte de l'ouest"
  the east cave: "la grotte de l'est"
  the wizard's shop: "l'échoppe du sorcier"
  the river bank: "l'entrée du pont"
  the first plank: "la première planche"
  the second plank: "la deuxième planche"
  the third plank: "la troisième planche"
  the castle: "le château"
  dragon deck: "le paquet de cartes dragon"
  the cave's mouth: "l'entrée de la grotte"
  knight: "le chevalier"
  dragon card: {word: la carte dragon, plural: cartes dragon}
  sleeping dragon: "le dragon endormi"
  waking dragon: "le dragon réveillé"
  the trial of the sword: "l'épreuve de l'épée"
  the trial of the key: "l'épreuve de la clé"
  rival: "un adversaire"
  sign: "le signe"
  the trial of the dragons: "l'épreuve du dragon"
  the trial of the bridge: "l'épreuve du pont"
  hand sign: "le signe du chifoumi"

moves:
  challenge: "défier"
  show: "montrer"

texts:
  "Race your knight to the castle. On the way, win a sword and a key, creep past the dragons and cross the bridge.":
    "Fais galoper ton chevalier jusqu'au château. En chemin, gagne une épée et une clé, passe sans bruit devant les dragons et traverse le pont."
  "The rulebook gives no number of players, and no order of colours.":
    "La règle ne donne ni le nombre de joueurs, ni l'ordre des couleurs."
  "The youngest player, who starts.":
    "Le plus jeune joueur : c'est lui qui commence."
  "Without being told who is youngest, the first seat starts.":
    "Si on ne dit pas qui est le plus jeune, la première place commence."
  "Plain spaces between two landmarks.":
    "Le nombre de cases ordinaires entre deux lieux."
  "The rulebook does not show the board. Here all routes are equally long.":
    "La règle ne montre pas le plateau. Ici, tous les parcours ont la même longueur."
  "Stars on a sword die.":
    "Le nombre d'étoiles sur un dé épée."
  "The rulebook shows five kinds of face. The sixth is taken to be a second stone.":
    "La règle montre cinq sortes de faces. Nous avons fait de la sixième un deuxième rocher."
  "How many of the twelve dragon cards sleep.":
    "Combien des douze cartes dragon montrent un dragon endormi."
  "The rulebook does not say how many sleep.":
    "La règle ne dit pas combien de dragons dorment."
  "A hand sign can be shown only once in a trial.":
    "Au chifoumi, chaque signe ne sert qu'une fois par épreuve."
  "The rulebook does not say. Here a sign that was shown goes back to the hand.":
    "La règle ne le dit pas. Ici, un signe déjà montré revient dans la main."
  "A trial that the extra roll reaches is attempted at once.":
    "Si le lancer gagné mène à une autre épreuve, on la tente tout de suite."
  "The extra roll is always taken, and a trial that it reaches waits for the next turn.":
    "On fait toujours le lancer gagné, et l'épreuve où il mène attend le tour suivant."
  "Stands for any part.":
    "C'est un joker : elle compte pour le morceau d'épée qui te manque."
  "The sword in the stone. It is no use.":
    "L'épée est coincée dans le rocher. Cette face ne sert à rien."
  "Knights share a space with no effect. The bridge starts on the bank, before its first plank.":
    "Plusieurs chevaliers peuvent être sur la même case. Le pont commence sur la rive, avant sa première planche."
  "Dragon cards are turned over here.":
    "C'est ici qu'on retourne les cartes dragon."
  "Throw three sword dice up to three times, keeping those you like. You need a hilt, a blade and a tip.":
    "Lance les trois dés épée, jusqu'à trois fois, en gardant ceux qui te plaisent. Il te faut une poignée, une lame et une pointe."
  "A die that was kept may be thrown again later.":
    "Un dé gardé peut être relancé plus tard."
  "{me} takes a sword.":
    "{me} prend une épée."
  "Challenge a player to three rounds of rock, paper, scissors, and win two. A tie counts for you.":
    "Défie un joueur au chifoumi, en trois manches. Tu dois en gagner deux. Une égalité compte pour toi."
  "Whom will you challenge?":
    "Qui veux-tu défier ?"
  "You have shown that sign already.":
    "Tu as déjà montré ce signe."
  "Rock, paper or scissors?":
    "Pierre, feuille ou ciseaux ?"
  "That round goes to {rival}.":
    "{rival} gagne cette manche."
  "That round goes to {me}.":
    "{me} gagne cette manche."
  "{me} takes a key.":
    "{me} prend une clé."
  "Turn over three dragon cards. If at least two sleep, you come out by the other cave.":
    "Retourne trois cartes dragon. Si au moins deux dragons dorment, tu ressors par l'autre grotte."
  "{me} turns over {turned_over.all(dragon)}.":
    "{me} retourne {turned_over.all(dragon)}."
  "For each of three planks, roll 4 or more within three tries. If you miss, you stay where you have got to.":
    "Pour chacune des trois planches, tu as trois essais pour faire 4 ou plus. Si tu n'y arrives pas, tu restes où tu es."
  "Roll the die and ride that far, stopping at the first trial that you have yet to win. If you start on one, do not roll.":
    "Lance le dé et avance d'autant de cases. Arrête-toi à la première épreuve que tu n'as pas encore réussie. Si tu es déjà sur une épreuve, ne lance pas le dé."
  "A trial not yet won stops a knight whatever he rolled, and he tries it again without rolling to move.":
    "Une épreuve pas encore réussie arrête le chevalier, quel que soit le dé. Il la retente sans lancer le dé pour avancer."
  "Attempt the trial where you stand. If you win, roll and ride once more. If you fail, stay, and try again next turn.":
    "Tente l'épreuve de ta case. Si tu la réussis, relance le dé et avance encore. Sinon, reste là, et recommence au prochain tour."
  "The first knight to reach the castle frees the princess, and wins.":
    "Le premier chevalier qui atteint le château libère la princesse, et gagne."
