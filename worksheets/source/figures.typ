// Figures, which come ready drawn as SVG, and the cup's bracket.
#let put(x, y, body) = place(top + left, dx: x, dy: y, body)
#let put-in-box(x, y, width, height, side, body) = put(x, y, box(width: width, height: height, align(side, body)))
#let page-height() = if page.flipped { page.width } else { page.height }
// A drawing is measured in ems. One that is too tall or too wide for the page is set smaller.
#let drawing(alt, height, draw, needs: 1em) = figure(alt: alt, layout(room => {
  let tallest = page-height() - 56mm
  set text(size: calc.min(1, tallest / height.to-absolute(), room.width / needs.to-absolute()) * 1em)
  box(width: room.width, height: height, draw(room.width))
}))

#let ready-drawn(b) = layout(room => {
  let shrink = calc.min(1, (page-height() - 56mm) / (b.height * text.size), room.width / (b.width * text.size))
  box(image(bytes(b.svg), format: "svg", width: b.width * shrink * 1em, alt: b.alt))
})
#let picture(b, height) = box(image(bytes(b.svg), format: "svg", height: height, alt: b.alt))

// A column of ties for each round. No lines join them, because every round is drawn afresh.
#let tie(round, width) = box(width: width, grid(
  columns: (1fr, ..(2.6em,) * round.legs.len()), rows: (1.2em, 2.1em, 2.1em), align: center + horizon,
  stroke: (_, y) => if y > 0 { 0.7pt },
  ..("Club", ..round.legs).map(words => text(size: 0.8em, words)),
))
#let bracket(b) = drawing(b.alt, 50em, width => {
  let column = width / b.rounds.len()
  for (n, round) in b.rounds.enumerate() {
    put-in-box(n * column, 0em, column - 0.8em, 2em, center, strong(round.name))
    for number in range(round.ties) {
      put(n * column, 2.4em + 47.6em * (number + 0.5) / round.ties - 2.8em, text(size: 0.8em, tie(round, column - 1em)))
    }
  }
})
// In large print each round has the page's whole width.
#let bracket-by-round(b) = for round in b.rounds { block(breakable: round.ties > 4, {
  heading(level: 2, round.name)
  for _ in range(round.ties) { block(breakable: false, text(size: 1.25em, tie(round, 100%))) }
}) }
