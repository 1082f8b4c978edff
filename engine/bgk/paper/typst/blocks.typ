// What flows down a page.
#import "data.typ": *

#let icon(file) = if file != none { box(width: 1.55em, height: 0.65em, place(left + horizon, box(width: 1.3em, height: 1.3em, art(file, 1.3em)))) }

#let entries(listed) = list(indent: 0mm, body-indent: 0.4em, spacing: 0.62em, marker: (text(fill: accent)[•], text(fill: faint)[–]),
  ..listed.map(each => {
    icon(each.art)
    if each.label != "" { strong(each.label) + " " }
    each.text
    if each.picture != "" { block(text(font: "DejaVu Sans Mono", 8pt, raw(each.picture))) }
    if each.parts.len() > 0 { block(above: 0.62em, entries(each.parts)) }
  }))

#let pips(number) = box(width: 6mm, height: 6mm, radius: 1mm, stroke: 0.6pt, {
  let spots = (((1, 1),), ((0, 0), (2, 2)), ((0, 0), (1, 1), (2, 2)), ((0, 0), (0, 2), (2, 0), (2, 2)),
    ((0, 0), (0, 2), (1, 1), (2, 0), (2, 2)), ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)))
  for (x, y) in spots.at(number - 1) { place(top + left, dx: 0.9mm + x * 1.55mm, dy: 0.9mm + y * 1.55mm, circle(radius: 0.55mm, fill: ink)) }
})

#let die(each) = table(columns: (1fr,) * if each.cells.first().first.len() > 1 { 4 } else { each.cells.len() },
  align: center + horizon, stroke: 0.4pt + faint, inset: 2.5mm,
  ..each.cells.map(cell => table.cell(breakable: false, align: center + top, stack(spacing: 2mm,
    squeezed({
      cell.first.map(pips).join(h(0.5mm))
      if cell.first != cell.last { box(height: 6mm, inset: (x: 1mm), align(horizon)[…]) + cell.last.map(pips).join(h(0.5mm)) }
    }, 38mm, 7mm),
    art(cell.art, 13mm), strong(cell.label),
  ))))

#let mat(each) = block(width: 100%, breakable: each.tracks.len() > 7, stroke: 1.2pt + rgb(each.colour), radius: 3mm, inset: 3mm, {
  block(sticky: true, text(13pt, weight: "bold")[#icon(each.art)#each.title])
  grid(columns: (1fr, 11 * 12.5mm), row-gutter: 2.5mm, column-gutter: 2mm, align: left + horizon, ..each.tracks.map(track => (
    [#icon(track.art)#track.title],
    block(breakable: false, stack(..track.rows.map(row => grid(columns: (12.5mm,) * row.len(), rows: 11.5mm, stroke: 0.5pt + rgb(each.colour),
      align: center + horizon, ..row.map(each => squeezed(text(12pt, each), 11mm, 8mm)))))),
  )).flatten())
})

#let pencil-table(each) = table(
  columns: (42mm,) + (1fr,) * each.head.len(), stroke: 0.4pt + faint, inset: (x: 1.5mm, y: 2mm),
  align: (x, y) => horizon + if x == 0 { left } else { center },
  table.header([], ..each.head.map(it => strong[#icon(it.art)#it.label])),
  ..each.rows.map(row => (
    grid(columns: (0mm, 1fr), box(height: 5.5mm), [#icon(row.art)#row.label]),
    ..range(each.head.len()).map(n => table.cell(fill: if row.count != none and n >= row.count { luma(235) })[]),
  )).flatten(),
)

#let contents = context table(columns: (auto, auto, 1fr), stroke: (x, y) => (bottom: 0.3pt + faint), inset: (x: 2mm, y: 1.5mm),
  ..kit.parts.map(part => {
    let pages = query(<part>).filter(each => each.value == part.name).map(each => each.location().page())
    let (first, last) = (pages.at(0, default: 0), pages.at(-1, default: 0))
    (strong(part.title), if first < last [#first–#last] else [#first], part.help)
  }).flatten())

#let shown(each) = {
  let sort = each.at("is")
  if sort == "heading" { heading(level: each.level + 1, outlined: false)[#icon(each.art)#each.text] }
  else if sort == "paragraph" { par(each.text) }
  else if sort == "list" { entries(each.entries) }
  else if sort == "aloud" {
    block(width: 100%, inset: 2.5mm, radius: 1.5mm, fill: tinted(kit.tint.pale), stroke: 0.4pt + accent, {
      block(sticky: true, text(8.5pt, weight: "bold", fill: accent, each.label))
      for words in each.paragraphs { par(emph(words)) }
    })
  }
  else if sort == "figure" {
    block(width: 100%, breakable: false, layout(room => align(center, {
      let width = calc.min(room.width, each.shape * if each.is_small { 48mm } else { 78mm })
      image(each.art, width: width, height: width / each.shape)
      if each.caption != "" { block(above: 1.5mm, text(8.5pt, style: "italic", each.caption)) }
    })))
  }
  else if sort == "exhibits" {
    layout(room => grid(columns: (1fr,) * int(room.width / 19mm), gutter: 2mm, align: center + top,
      ..each.items.map(it => grid.cell(breakable: false, stack(spacing: 1mm, art(it.art, 11mm), text(8pt)[#if it.count != none [#strong[#it.count ×] ]#it.label])))))
  }
  else if sort == "table" { block(breakable: each.rows.len() > 4, pencil-table(each)) }
  else if sort == "mat" { mat(each) }
  else if sort == "die" { die(each) }
  else if sort == "contents" { contents }
}

#let flowing(sheet) = page(columns: sheet.columns, {
  place(top, float: true, scope: "parent", clearance: 5mm, block(width: 100%, stroke: (bottom: 1.2pt + accent), inset: (bottom: 2.5mm),
    grid(columns: (auto, 1fr), align: horizon, if sheet.art != none { pad(right: 3mm, art(sheet.art, 13mm)) }, heading(level: 1, sheet.title))))
  sheet.blocks.map(shown).join()
})
