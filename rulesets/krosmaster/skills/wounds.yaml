# What every attack shares: hit points, and being knocked out.
bgk: 1
extends: ../rules

pieces:
  hero:
    variables:
      hp: {start: hero_hp, at_least: 0, name: HP, text: Hit points., look: {icon: ❤️}}
  familiar:
    variables:
      hp: {start: familiar_hp, at_least: 0}

turn:
  prepend:
    - if: is_knocked_out(me) and any(free_starts)
      text: If your hero was knocked out, he comes back on a free start cell with all his hit points.
      then:
        - choose: {cell: free_starts}
          verb: start
          prompt: Where does your hero come back?
          quietly: true
        - place: me.hero
          to: cell
          say: "{me.hero} is back, as good as new, at {cell}."
      assumed: The rulebook does not say what becomes of him.

procedures:
  strike(victim, damage):
    - wound: {victim: victim, damage: damage}

  wound(victim, damage):
    - {set: victim.hp -= damage, quietly: true}
    - if: damage == 0
      then:
        - say: "{victim} has not a scratch."
        - stop
    - if: victim.hp > 0
      then:
        - say: "Ouch! {victim} loses {damage} HP, and has {victim.hp} left."
      else:
        - knock_out: victim

  knock_out(victim):
    text: Whoever has no hit points left is knocked out, and leaves the board.
    do:
      - say: "{victim} sees stars, and is knocked out!"
      - if: is_trophy(victim)
        then:
          - {move: victim, to: me.chest, quietly: true}
          - stop
      - if: victim is hero and kamas_of(victim.owner) > 0 and not victim.at.has(kama)
        then:
          - move: first(victim.owner.chest.all(kama))
            to: victim.at
            say: "A kama rolls out of {victim.owner}'s chest."
        assumed: A hero who is knocked out drops a kama, if he has one and his cell has none.
      - {remove: victim, quietly: true}

define:
  is_trophy(victim):
    text: Whether knocking it out puts it in your chest, never to return. An adventure may change this.
    is: false
  can_be_hurt(piece): true
  is_knocked_out(player): player.hero.at == none and not player.finished
  is_playing(player): on_board(player.hero) or any(familiars_of(player)) or is_knocked_out(player)
  health(piece): piece.hp if on_board(piece) else 0
