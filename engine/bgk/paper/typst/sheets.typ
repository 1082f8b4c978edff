// Sheets that are cut up or joined.
#import "data.typ": *
#import "blocks.typ": icon

#let caption-height = kit.caption * 1mm

#let caption(title, help, width, beside: none) = place(box(width: width, height: caption-height - 1.5mm, grid(
  columns: (1fr, auto), column-gutter: 2mm,
  squeezed(context stack(spacing: 1.3mm,
    [#text(10pt, weight: "bold", title) #text(8pt, fill: luma(90))[· #kit.title · #counter(page).display()]],
    text(8pt, help),
  ), width - 16mm, caption-height - 1.5mm),
  beside,
)))

#let cutouts(sheet, is-back) = page(margin: margin, footer: none, {
  let width = paper.at(0) - 2 * margin
  caption(sheet.title, if is-back { sheet.back_help } else { sheet.help }, width)
  for piece in sheet.pieces {
    let (x, y, across, down) = (piece.x, piece.y, piece.width, piece.height).map(each => each * 1mm)
    let file = if is-back { piece.back } else { piece.front }
    if file != none {
      place(dx: if is-back { width - x - across } else { x }, dy: caption-height + y, {
        place(image(file, width: across, height: down))
        rect(width: across, height: down, stroke: if is-back { none } else { 0.3pt + luma(110) })
      })
    }
  }
})

// Half of each mark is on either sheet.
#let join-mark(x, y) = {
  place(dx: x - 2mm, dy: y - 2mm, circle(radius: 2mm, fill: white, stroke: 0.5pt))
  place(line(start: (x - 2mm, y), length: 4mm, stroke: 0.4pt))
  place(line(start: (x, y - 2mm), angle: 90deg, length: 4mm, stroke: 0.4pt))
}

#let board(sheet) = page(flipped: sheet.is_wide, margin: margin, footer: none, {
  let ((columns, rows), (column, row)) = (sheet.grid, sheet.at)
  let (whole-width, whole-height) = sheet.whole.map(each => each * 1mm)
  let (width, height, flap) = (whole-width / columns, whole-height / rows, sheet.flap * 1mm)
  let room = paper.at(if sheet.is_wide { 1 } else { 0 }) - 2 * margin
  let cell = 8mm / calc.max(columns, rows)
  let plan = grid(columns: (cell,) * columns, rows: (cell,) * rows, stroke: 0.4pt,
    fill: (x, y) => if (x, y) == (column, row) { ink })
  caption(sheet.title, sheet.help, room, beside: if columns * rows > 1 { plan })
  let shown = (width + if column + 1 < columns { flap } else { 0mm }, height + if row + 1 < rows { flap } else { 0mm })
  let below = paper.at(if sheet.is_wide { 0 } else { 1 }) - 2 * margin - caption-height - height - 4mm
  let key = grid(columns: (room / 2,) * 2, inset: 1.5mm, ..sheet.key.map(each => text(12pt)[#icon(each.art)#strong(each.label) #each.text]))
  context if measure(key).height < 1.3 * below { place(dy: caption-height + height + 4mm, squeezed(key, room, below)) }
  place(dx: (room - shown.at(0)) / 2, dy: caption-height, {
    box(width: shown.at(0), height: shown.at(1), clip: true, place(dx: -column * width, dy: -row * height, box(width: whole-width, height: whole-height, {
      place(image(sheet.art, width: whole-width, height: whole-height))
      for x in range(1, columns) { for y in range(rows) { for end in (14mm, height - 14mm) { join-mark(x * width, y * height + end) } } }
      for y in range(1, rows) { for x in range(columns) { for end in (14mm, width - 14mm) { join-mark(x * width + end, y * height) } } }
    })))
    let cut = (thickness: 0.4pt, dash: "dashed")
    if column > 0 { place(top + left, line(start: (0mm, -1.5mm), angle: 90deg, length: shown.at(1) + 3mm, stroke: cut)) }
    if row > 0 { place(top + left, line(start: (-1.5mm, 0mm), length: shown.at(0) + 3mm, stroke: cut)) }
  })
})
