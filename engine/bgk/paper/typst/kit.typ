#import "data.typ": *
#import "blocks.typ": flowing
#import "cards.typ": side
#import "sheets.typ": board, cutouts

#show: styled
#set document(title: kit.title, date: none)
#set page(width: paper.at(0), height: paper.at(1), margin: (x: 14mm, top: 14mm, bottom: 17mm),
  background: text(fill: faint, kit.blank),
  footer: context align(center, squeezed(text(8pt, fill: luma(90))[#kit.title · #counter(page).display()], 170mm, 5mm)))
#set columns(gutter: 7mm)
#show heading: set text(fill: accent)
#show heading.where(level: 1): set text(22pt)
#show heading.where(level: 2): set text(15pt)
#show heading.where(level: 3): set text(12.5pt)
#show heading.where(level: 4): set text(11pt)
#show heading: set block(above: 1.1em, below: 0.6em)

#for part in kit.parts {
  for sheet in part.sheets {
    let sort = sheet.at("is")
    let is-backed = sheet.at("has_backs", default: false)
    // So that a front and its back share a leaf, even if the whole kit is printed on both sides.
    if is-backed { pagebreak(weak: true, to: "odd") }
    set page(background: [#metadata(part.name) <part>])
    if sort == "page" { flowing(sheet) }
    else if sort == "board" { board(sheet) }
    else {
      let print = if sort == "cards" { side } else { cutouts }
      print(sheet, false)
      if is-backed { print(sheet, true) }
    }
  }
}
