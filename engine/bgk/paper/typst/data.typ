// All that a ruleset says comes through this file as strings, which are shown and never evaluated.
#let kit = json("kit.json")
#let ink = rgb("#2b2230")
#let faint = luma(150)
#let accent = rgb(kit.tint.deep)
#let margin = kit.margin * 1mm
#let paper = kit.paper.map(each => each * 1mm)

#let art(file, size) = if file != none { image(file, width: size, height: size, fit: "contain") }
#let tinted(colour) = if kit.saves_ink { white } else { rgb(colour) }

// Shrinks what is too large for its box.
#let squeezed(body, width, height) = context {
  let size = measure(body)
  let share = calc.min(1, width / calc.max(size.width, 1pt), height / calc.max(size.height, 1pt))
  if share < 1 { scale(share * 100%, reflow: true, box(width: size.width, body)) } else { body }
}

#let styled(body) = {
  set text(font: kit.fonts, fill: ink, size: 10.2pt, lang: kit.language, hyphenate: false)
  set par(leading: 0.5em, spacing: 0.8em)
  body
}
