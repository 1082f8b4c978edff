bgk: 1
name: Le doudou volé
language: fr
campaign:
  keeps:
    zones: [bag]
  adventures:
    forêt:
      file: foret
      before: Le dragon a volé le doudou de Léa ! Il faut traverser la forêt.
      after: {won: La sorcière vous laisse son épée., lost: "Vous vous réveillez dans un cachot, tout mouillés."}
      reward: [give: épée]
      next: dragon if won else cachot
    cachot:
      before: Une souris ronge vos liens. Vous repartez sans épée.
      do: []
    dragon:
      before: Voici l'antre du dragon.
      next: victoire if won else défaite
  endings:
    victoire: {name: Le doudou retrouvé, win: heroes, text: Léa peut dormir.}
    défaite: {lose: heroes, text: Le dragon garde le doudou.}
