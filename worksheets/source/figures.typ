// Drawings in black and white, each with a text alternative.

#let hatching = tiling(size: (5pt, 5pt), {
  place(rect(width: 5pt, height: 5pt, fill: white))
  for shift in (-5pt, 0pt, 5pt) { place(line(start: (shift - 1pt, 6pt), end: (shift + 6pt, -1pt), stroke: 0.5pt)) }
})
#let diamond = polygon(fill: black, stroke: 1pt + white, (0em, 0.55em), (0.55em, 0em), (1.1em, 0.55em), (0.55em, 1.1em))
#let at(x, y, width, height, side, body) = place(top + left, dx: x, dy: y, box(width: width, height: height, align(side, body)))
#let join(x0, y0, x1, y1, stroke: 0.7pt) = place(top + left, line(start: (x0, y0), end: (x1, y1), stroke: stroke))
// A drawing is measured in ems, so one that is too tall for the page is simply set smaller.
#let drawing(alt, height, draw) = figure(alt: alt, layout(room => {
  set text(size: calc.min(1, (if page.flipped { page.width } else { page.height } - 70mm) / height.to-absolute()) * 1em)
  box(width: room.width, height: height, draw(room.width))
}))

// Ready axes, with bars and the theory's diamonds if there are any.
#let bars(b) = drawing(b.alt, (b.height + 3.6) * 1em, width => {
  let (x0, y0, tall) = (2.2em + measure(str(b.top)).width, (b.height + 0.6) * 1em, b.height * 1em)
  let slot = (width - x0) / b.labels.len()
  let label-size = calc.min(0.95, 0.92 * slot.to-absolute() / calc.max(..b.labels.map(label => measure(label).width))) * 1em
  let y(count) = y0 - tall * count / b.top
  for count in range(0, b.top + 1, step: b.step) {
    join(x0, y(count), width, y(count), stroke: 0.4pt + luma(120))
    if calc.rem(count, b.every) == 0 { at(0pt, y(count) - 0.5em, x0 - 0.4em, 1em, right + horizon, text(size: 0.85em, str(count))) }
  }
  for (n, label) in b.labels.enumerate() {
    let x = x0 + n * slot
    if b.values == () { join(x + slot, y0, x + slot, y(b.top), stroke: 0.4pt + luma(120)) } else if b.values.at(n) > 0 {
      place(top + left, dx: x + slot * 0.12, dy: y(b.values.at(n)), rect(
        width: slot * 0.76, height: y0 - y(b.values.at(n)), fill: hatching, stroke: 1pt,
      ))
    }
    if b.expected != () { place(top + left, dx: x + slot / 2 - 0.55em, dy: y(b.expected.at(n)) - 0.55em, diamond) }
    at(x, y0 + 0.4em, slot, 1em, center, text(size: label-size, label))
  }
  join(x0, y(b.top), x0, y0, stroke: 1.2pt)
  join(x0, y0, width, y0, stroke: 1.2pt)
  at(x0, y0 + 1.8em, width - x0, 1em, center, strong(b.what))
  at(0pt, 0.6em, 1em, tall, center + horizon, rotate(-90deg, reflow: true, strong(b.unit)))
})

// A frequency tree. A box holds its count, or is left for the pupil; a wide one takes tally marks.
#let tree(b) = {
  let leaf = 2.05em
  let leaves = b.branches.map(branch => calc.max(1.3, branch.ends.len()))
  drawing(b.alt, leaves.sum() * leaf, width => {
    set text(size: 0.9em)
    let (leaf, small) = (leaf / 0.9, 3.2em)
    let (x1, x2) = (width * 0.16, width * 0.58)
    let node(x, y, wide, words) = place(top + left, dx: x, dy: y - 0.95em, rect(
      width: wide, height: 1.9em, radius: 0.3em, fill: white, stroke: 0.8pt, inset: 0pt, align(center + horizon, strong(words)),
    ))
    let middle = leaves.sum() * leaf / 2
    for (n, branch) in b.branches.enumerate() {
      let y = (leaves.slice(0, n).sum(default: 0) + leaves.at(n) / 2) * leaf
      let room = if b.tally { 0pt } else { small + 0.4em }
      let last = if b.tally { width - x2 - 5.2em } else { small }
      join(small, middle, x1, y)
      if not b.tally { node(x1, y, small, branch.count) }
      at(x1 + room + 0.3em, y - 1.5em, width * 0.34 - room, 3em, left + horizon, branch.label)
      for (m, end) in branch.ends.enumerate() {
        let y2 = y + (m - (branch.ends.len() - 1) / 2) * leaf
        join(width * 0.51, y, x2, y2)
        at(x2 + 0.3em, y2 - 1em, 4.8em, 2em, left + horizon, end.label)
        node(x2 + 5.2em, y2, last, end.count)
      }
    }
    node(0pt, middle, small, b.root)
  })
}

// A column of ties for each round. No lines join them, because every round is drawn afresh.
#let bracket(b) = drawing(b.alt, 50em, width => {
  let column = width / b.rounds.len()
  for (n, round) in b.rounds.enumerate() {
    at(n * column, 0em, column - 0.8em, 2em, center, strong(round.name))
    for tie in range(round.ties) {
      place(top + left, dx: n * column, dy: 2.4em + 47.6em * (tie + 0.5) / round.ties - 2.8em, box(width: column - 0.8em, grid(
        columns: (1fr, ..(2em,) * round.legs.len()), rows: (1em, 2.1em, 2.1em), align: center + horizon,
        stroke: (_, y) => if y > 0 { 0.7pt },
        ..("Club", ..round.legs).map(words => text(size: 0.65em, words)),
      )))
    }
  }
})
