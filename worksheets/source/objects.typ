// Things that a question is about: spinners, counters, cards, tally marks and pictures.
#import "figures.typ": put, put-in-box, segment
#import "inline.typ": pale

#let spinner(b) = figure(alt: b.alt, box(width: 6.4em, height: 6.4em, {
  let (radius, turn) = (3.2em, 360deg / b.sections.len())
  let point(angle, distance) = (radius + distance * calc.sin(angle), radius - distance * calc.cos(angle))
  put(0em, 0em, circle(radius: radius, stroke: 1.2pt))
  for (n, label) in b.sections.enumerate() {
    let (x, y) = point((n + 0.5) * turn, 2.25em)
    segment(radius, radius, ..point(n * turn, radius))
    put-in-box(x - 1em, y - 1em, 2em, 2em, center + horizon, strong(label))
  }
  let aim = 0.5 * turn
  place(top + left, polygon(fill: black, point(aim, 1.6em), point(aim + 120deg, 0.4em), point(aim - 120deg, 0.4em)))
}))

#let in-rows(pieces, across) = grid(columns: calc.min(across, pieces.len()), gutter: 0.3em, ..pieces)
#let counters(b) = figure(alt: b.alt, box(
  inset: 0.6em, radius: (top: 0.2em, bottom: 1.2em), stroke: (top: none, rest: 1.2pt),
  in-rows(b.fills.map(fill => circle(radius: 0.6em, stroke: 0.8pt, fill: if fill == "black" { black } else { white })), b.across),
))
#let cards(b) = figure(alt: b.alt, in-rows(
  b.faces.map(face => rect(width: 1.7em, height: 2.3em, radius: 0.25em, inset: 0pt, stroke: 0.9pt, align(center + horizon, strong(face)))),
  b.across,
))
#let tally-marks(b) = figure(alt: b.alt, box(width: 100%, height: 1em, for n in range(b.count) {
  let (x, in-gate) = (calc.quo(n, 5) * 2.1em + 0.3em, calc.rem(n, 5))
  if in-gate == 4 { segment(x - 0.2em, 0.85em, x + 1.25em, 0.15em) } else { segment(x + in-gate * 0.35em, 0em, x + in-gate * 0.35em, 1em) }
}))
#let picture(b, height) = box(image(bytes(b.svg), format: "svg", height: height, alt: b.alt))
