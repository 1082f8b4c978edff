#import "data.typ": *

#let (card-width, card-height) = kit.card.map(each => each * 1mm)
// The white rim hides a cut that is not quite true.
#let rim = 2.5mm
#let padding = 2mm
#let inner = card-width - 2 * (rim + padding)
#let band = 10mm
#let smallest = 6pt

#let widest-word(lines, ..style) = calc.max(0pt, ..lines.map(line => line.split(regex("[ \u{200b}]"))).flatten()
  .filter(word => word.len() > 9).map(word => measure(text(..style, word)).width))

#let heading-of(card) = context {
  let corner = if card.corner != none { squeezed(text(17pt, weight: "bold", card.corner), 12mm, band) }
  let room = inner - if corner == none { 0mm } else { measure(corner).width + 2mm }
  let title = text(13pt, weight: "bold", card.title)
  let wrapped = box(title, width: calc.max(room, room * calc.sqrt(measure(title).width / room / 1.6), widest-word((card.title,), size: 13pt, weight: "bold")))
  let fitted = if measure(title).width < 1.25 * room { title } else { wrapped }
  set par(leading: 0.3em)
  grid(columns: (inner - room, room), rows: band, align: (left + horizon, center + horizon), corner, squeezed(fitted, room, band - 2mm))
}

#let words-of(card, size) = {
  set text(size)
  set par(spacing: 0.7em, leading: 0.45em)
  set align(center)
  let figure(each) = box(stroke: 0.5pt + rgb(card.tint.edge), radius: 0.4em, inset: (x: 0.45em, y: 0.35em),
    [#text(0.85em, each.label) #text(1.15em, weight: "bold", each.value)])
  if card.figures.len() > 0 { par(card.figures.map(figure).join(" ")) }
  if card.notes.len() > 0 { par(text(0.9em, style: "italic", card.notes.join(" · "))) }
  for line in card.text { par(line) }
}

// The picture gives way to the text, and then the text shrinks.
#let body-of(card, number, height) = context {
  let tall(size) = measure(words-of(card, size), width: inner).height
  let least-art = if card.art == none { 0mm } else { 18mm }
  let largest = 12pt * (inner / calc.max(inner, widest-word(card.text + card.notes, size: 12pt)))
  let size = (12pt, 11pt, 10pt, 9pt, 8pt).find(each => each <= largest and tall(each) <= height - least-art)
  if size == none { size = (8pt, 7pt, smallest).find(each => each <= calc.max(largest, smallest) and tall(each) <= height) }
  if size == none {
    let stretch = calc.sqrt(tall(smallest) / height)
    return [#metadata(number) <crowded>] + squeezed(box(width: inner * stretch, words-of(card, smallest)), inner, height)
  }
  let left-over = height - tall(size) - 2mm
  let emblem = if left-over < 6mm { none } else if card.art != none {
    image(card.art, width: inner, height: calc.min(left-over - 1mm, if kit.saves_ink { 24mm } else { 46mm }), fit: "contain")
  } else {
    let sign = if card.corner != none { card.corner } else { card.title }
    squeezed(text(if card.corner != none { 64pt } else { 22pt }, fill: rgb(card.tint.deep), weight: "bold", sign), inner, left-over - 2mm)
  }
  grid(columns: inner, rows: (calc.max(0mm, left-over), auto), align: center + horizon, emblem, words-of(card, size))
}

#let front(number) = {
  let card = kit.fronts.at(number)
  let height = card-height - 2 * rim
  box(width: card-width, height: card-height, inset: rim, {
    place(rect(width: 100%, height: band, radius: (top: 2.5mm), fill: tinted(card.tint.colour)))
    place(rect(width: 100%, height: 100%, radius: 2.5mm, stroke: 1pt + rgb(card.tint.edge)))
    place(dx: padding, text(fill: rgb(if kit.saves_ink { card.tint.deep } else { card.tint.ink }), heading-of(card)))
    place(dx: padding, dy: band + padding, box(width: inner, body-of(card, number, height - band - 2 * padding)))
  })
}

#let back(number) = {
  let card = kit.backs.at(number)
  set text(fill: rgb(card.tint.ink))
  let words(size, body) = squeezed(box(width: inner - 4mm, text(size, weight: "bold", body)), inner - 4mm, 15mm)
  box(width: card-width, height: card-height, inset: 4mm, rect(
    width: 100%, height: 100%, radius: 3mm, inset: 0mm, fill: rgb(card.tint.colour), stroke: 1pt + rgb(card.tint.edge),
    align(center + horizon, stack(spacing: 5mm,
      words(15pt, card.title),
      if card.art != none { circle(radius: 15mm, inset: 0mm, fill: tinted(card.tint.pale), art(card.art, 21mm)) },
      words(10pt, card.text),
    )),
  ))
}

// Centred, so that the two sides meet when the sheet is turned on its long edge.
#let side(sheet, is-back) = page(margin: 0mm, footer: none, {
  let (x, y) = ((paper.at(0) - 3 * card-width) / 2, (paper.at(1) - 3 * card-height) / 2)
  for (index, number) in sheet.cards.enumerate() {
    let column = if is-back { 2 - calc.rem(index, 3) } else { calc.rem(index, 3) }
    place(dx: x + column * card-width, dy: y + calc.quo(index, 3) * card-height, {
      place(rect(width: card-width, height: card-height, stroke: 0.2pt + if is-back { white } else { luma(200) }))
      if is-back { back(kit.fronts.at(number).back) } else { front(number) }
    })
  }
  if not is-back {
    for n in range(4) {
      for start in (y - 4.5mm, y + 3 * card-height + 0.5mm) { place(line(start: (x + n * card-width, start), angle: 90deg, length: 4mm, stroke: 0.4pt)) }
      for start in (x - 4.5mm, x + 3 * card-width + 0.5mm) { place(line(start: (start, y + n * card-height), length: 4mm, stroke: 0.4pt)) }
    }
    let note = context text(7pt, fill: luma(90))[#counter(page).display() · #sheet.help]
    place(dx: x - 3.5mm, dy: y + 3mm, rotate(-90deg, reflow: true, squeezed(note, card-height - 6mm, 3mm)))
  }
})
