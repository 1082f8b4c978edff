bgk: 1

texts:
  "Have the most kamas in your chest when the last one is picked up!":
    "Il faut avoir le plus de kamas dans ton coffre quand le dernier est ramassé !"
  "Players who are level on kamas share the better place.":
    "Les joueurs qui ont autant de kamas partagent la meilleure place."
  "The last kama is gone.":
    "Il n'y a plus de kama à ramasser."
  "The rulebook does not say when the hunt stops.":
    "Le livret ne dit pas quand la chasse s'arrête."
