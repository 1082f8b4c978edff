# For `bgk rules`: choose 3 cards; the road bounces at its end.
bgk: 1
name: Omissions
players: 2
tracks: {road: {spaces: 0..9, overshoot: bounce}}
dice: {die: 1..6}
zones: {hand: {per: player}, pile: {}}
pieces:
  pawn: {per: player, starts_in: first(road)}
  card: {per: player, count: 60, starts_in: me.hand}
turn:
  - {choose: {given: me.hand}, count: 3}
  - {move: given, to: pile}
  - {roll: die, as: pips}
  - {advance: me.pawn, spaces: pips}
end: [{when: me.pawn.progress == 9, win: me}]
