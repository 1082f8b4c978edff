move-choose = choisir
    .told = choisit
move-pick = désigner
    .told = désigne
move-keep = garder
    .told = garde
move-done = terminer
    .told = a terminé
move-next = activer
move-draw = sortir
move-roll = lancer

move-label = { $verb }
move-with = { $role ->
    [first] { SORT($thing) ->
        [cell] { $move } en { $thing }
        [nothing] { DENIED($move) }
       *[other] { $move } { $thing }
    }
    [at] { SORT($thing) ->
        [cell] { $move } en { $thing }
        [landmark] { $move } à { $thing }
       *[other] { $move } sur { $thing }
    }
    [from] { $move } depuis { $thing }
    [into] { $move } dans { $thing }
    [on] { $move } sur { $thing }
    [onto] { $move } sur { $thing }
    [to] { SORT($thing) ->
        [cell] { $move } en { $thing }
        [player] { $move } à { $thing }
        [landmark] { $move } jusqu'à { $thing }
       *[other] { $move } vers { $thing }
    }
    [toward] { $move } vers { $thing }
    [with] { $move } avec { $thing }
    [turned] { SORT($thing) ->
        [number] { $move }, en tournant de { $thing }
       *[other] { $move }, { $thing }
    }
   *[next] { $move }, { $thing }
}
move-keep-nothing = ne rien { $verb }
move-role = { $role ->
    [from] départ
    [with] avec
   *[other] arrivée
}

move-ask = À toi de choisir : { $choices }.
move-ask-choice = { BARE($choice) }
move-ask-where = { $questions } ?
move-ask-verb-where = { $verb } { $questions } ?
move-ask-role = { $role ->
    [from] depuis où
    [with] avec quoi
   *[other] où
}
move-ask-next = À qui le tour ? Choisis { A($choice) }.
move-ask-way = Et maintenant, par où ?
move-ask-keep = Choisis les dés que tu gardes.
move-ask-unit = Que fait { $unit } ?
