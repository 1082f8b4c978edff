bgk: 1
name: Connect four
text: "Drop discs into an upright rack. Four of yours in a line win: across, up or diagonally."
look: {icon: 🔴, colour: royalblue}

players:
  seats: [red, yellow]

grids:
  rack: {columns: 7, rows: 6, look: {colour: royalblue}}

pieces:
  disc: {per: player, count: 21}

actions:
  drop:
    text: Drop a disc into a column that has room. It falls as far as it can.
    choose: {column: rack.columns}
    require: {that: last(column).empty, else: That column is full.}
    say: "{me} drops a disc into {column}."
    quietly: true
    do:
      - let: slot = first(column where it.empty)
      - place: me.disc
        to: slot
      - if: in_a_row(slot, me) >= 4
        then:
          - {win: me, text: Four in a line win.}

end:
  - {when: last(rack.rows).full, tie: players, text: A full rack is a draw.}
