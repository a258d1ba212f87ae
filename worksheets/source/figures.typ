// Charts and diagrams in black and white, each with a text alternative.
#import "inline.typ": maths, pale, rule

#let diamond = polygon(fill: black, stroke: 1pt + white, (0em, 0.55em), (0.55em, 0em), (1.1em, 0.55em), (0.55em, 1.1em))
#let put(x, y, body) = place(top + left, dx: x, dy: y, body)
#let put-in-box(x, y, width, height, side, body) = put(x, y, box(width: width, height: height, align(side, body)))
#let segment(x0, y0, x1, y1, stroke: 0.8pt) = place(top + left, line(start: (x0, y0), end: (x1, y1), stroke: stroke))
#let page-height() = if page.flipped { page.width } else { page.height }
// A drawing is measured in ems. One that is too tall or too wide for the page is set smaller.
#let drawing(alt, height, draw, needs: 1em) = figure(alt: alt, layout(room => {
  let tallest = page-height() - 56mm
  set text(size: calc.min(1, tallest / height.to-absolute(), room.width / needs.to-absolute()) * 1em)
  box(width: room.width, height: height, draw(room.width))
}))

// Ready axes, with bars and the theory's diamonds if there are any.
#let bars(b) = drawing(b.alt, (b.height + 3.3) * 1em, width => {
  let (x0, y0, tall) = (1.9em + str(b.top).len() * 0.55em, (b.height + 0.6) * 1em, b.height * 1em)
  let slot = (width - x0) / b.labels.len()
  let label-size = calc.min(0.95, 0.92 * slot.to-absolute() / calc.max(..b.labels.map(label => measure(label).width))) * 1em
  let y(count) = y0 - tall * count / b.top
  for count in range(0, b.top + 1, step: b.step) {
    segment(x0, y(count), width, y(count), stroke: 0.4pt + luma(120))
    if calc.rem(count, b.every) == 0 { put-in-box(0pt, y(count) - 0.5em, x0 - 0.4em, 1em, right + horizon, text(size: 0.85em, str(count))) }
  }
  for (n, label) in b.labels.enumerate() {
    let x = x0 + n * slot
    if b.values == () { segment(x + slot, y0, x + slot, y(b.top), stroke: 0.4pt + luma(120)) } else if b.values.at(n) > 0 {
      put(x + slot * 0.14, y(b.values.at(n)), rect(width: slot * 0.72, height: y0 - y(b.values.at(n)), fill: luma(195), stroke: 1pt))
    }
    if b.expected != () { put(x + slot / 2 - 0.55em, y(b.expected.at(n)) - 0.55em, diamond) }
    put-in-box(x, y0 + 0.4em, slot, 1em, center, text(size: label-size, label))
  }
  segment(x0, y(b.top), x0, y0, stroke: 1.2pt)
  segment(x0, y0, width, y0, stroke: 1.2pt)
  put-in-box(x0, y0 + 1.7em, width - x0, 1em, center, strong(b.what))
  put-in-box(0pt, 0.6em, 1em, tall, center + horizon, rotate(-90deg, reflow: true, strong(b.unit)))
})

// A tree in two stages. Every line runs from one node to the next, with its probability standing on it.
// A node has its name, and a box for its count if it has one. On a tally tree the last boxes are wide.
#let tree-sizes(b) = {
  let twigs = b.branches + b.branches.map(branch => branch.ends).flatten()
  let with-chances = twigs.any(twig => twig.chance != none)
  let to-write = twigs.any(twig => twig.chance != none and twig.chance == "☐/☐")
  let leaf = if to-write { 3.35em } else if with-chances { 2.7em } else { 1.95em }
  let leaves = b.branches.map(branch => calc.max(1, branch.ends.len()))
  let lettered(twigs) = calc.min(9, calc.max(0, ..twigs.map(twig => twig.label.clusters().len())) * 0.52) * 1em + 0.9em
  let boxed = if b.root == none { 0em } else { 2.7em }
  let (first, last) = (lettered(b.branches), lettered(b.branches.map(branch => branch.ends).flatten()))
  let first = first + if b.tally { 0em } else { boxed }
  let least = if with-chances { 5em } else { 2em }
  let needs = 2 * boxed + first + last + 2 * least + if b.tally { 4em } else { 0em }
  (leaf: leaf, leaves: leaves, boxed: boxed, first: first, last: last, needs: needs)
}
#let tree(b) = {
  let (leaf, leaves, boxed, first, last, needs) = tree-sizes(b)
  drawing(b.alt, leaves.sum() * leaf, needs: needs, width => {
    let width = width / 1em.to-absolute() * 1em
    let reach = if b.tally { 2.6em } else { calc.min(9em, (width - 2 * boxed - first - last) / 2) }
    let (x1, x2) = (boxed + reach, boxed + 2 * reach + first)
    let node(x, y, wide, label, count, count-width) = put(x, y - 0.85em, box(
      width: wide, height: 1.7em, radius: 0.35em, fill: if label == "" { white } else { pale }, stroke: 0.8pt,
      grid(
        columns: (1fr, if count == none { 0pt } else { count-width }), rows: 100%, align: center + horizon,
        text(size: if label.clusters().len() > 17 { 0.7em } else { 0.92em }, par(leading: 0.25em, label)),
        if count != none { box(width: 100%, height: 100%, radius: 0.35em, fill: white, stroke: 0.8pt, strong(count)) },
      ),
    ))
    let limb(x0, y0, x, y, chance) = {
      let bend = if chance == none { x } else { x - 3.7em }
      segment(x0, y0, bend, y)
      segment(bend, y, x, y)
      if chance != none {
        put-in-box(bend + 0.3em, y - leaf / 2, 3.1em, leaf, center + horizon, box(fill: white, inset: (x: 0.1em), text(size: 0.92em, top-edge: 0.72em, maths(chance))))
      }
    }
    let middle = leaves.sum() * leaf / 2
    for (n, branch) in b.branches.enumerate() {
      let y = (leaves.slice(0, n).sum(default: 0) + leaves.at(n) / 2) * leaf
      limb(boxed, middle, x1, y, branch.chance)
      node(x1, y, first, branch.label, branch.count, boxed)
      for (m, end) in branch.ends.enumerate() {
        let y2 = y + (m - (branch.ends.len() - 1) / 2) * leaf
        let count-width = if b.tally { width - x2 - last } else { boxed }
        limb(x1 + first, y, x2, y2, end.chance)
        node(x2, y2, last + count-width, end.label, end.count, count-width)
      }
    }
    if b.root != none { node(0pt, middle, boxed, "", b.root, boxed) }
  })
}

// The probability scale, with letters above any places that are marked.
#let scale-line(b) = {
  let (y, below) = (b.headroom * 1em, if b.words == () { 2.9em } else { 4.2em })
  drawing(b.alt, y + below, needs: if b.words == () { 12em } else { 26em }, width => {
    let edge = if b.words == () { 1em } else { 2.6em }
    let x(share) = edge + (width - 2 * edge) * share
    segment(x(0), y, x(1), y, stroke: 1.6pt)
    for (n, label) in b.ticks.enumerate() {
      let along = x(n / (b.ticks.len() - 1))
      segment(along, y - 0.35em, along, y + 0.35em, stroke: 1.2pt)
      put-in-box(along - 2em, y + 0.5em, 4em, 2.2em, center + horizon, text(size: 0.9em, maths(label)))
    }
    for (n, word) in b.words.enumerate() { put-in-box(x(n / (b.words.len() - 1)) - 4em, y + 3em, 8em, 1em, center, text(size: 0.9em, strong(word))) }
    for (label, share) in b.marks {
      put-in-box(x(share) - 3em, y - 2em, 6em, 1em, center, strong(label))
      put(x(share) - 0.35em, y - 0.95em, polygon(fill: black, (0em, 0em), (0.7em, 0em), (0.35em, 0.65em)))
    }
  })
}

// Two events. The counts are for the first alone, both, the second alone, and neither.
#let venn(b) = drawing(b.alt, 9em, needs: 16.3em, width => {
  put(0em, 0em, rect(width: 16.3em, height: 9em, stroke: 0.8pt))
  for (n, name) in b.names.enumerate() {
    put(0.8em + n * 4.4em, 1.7em, ellipse(width: 8.2em, height: 6.7em, stroke: 1pt))
    put-in-box(0.5em, 0.5em, 12.8em, 1em, (left, right).at(n), text(size: 0.9em, strong(name)))
  }
  for (count, (x, y)) in b.counts.zip(((3em, 5em), (7.1em, 5em), (11.2em, 5em), (14.7em, 7.8em))) {
    put-in-box(x - 1.5em, y - 1em, 3em, 2em, center + horizon, maths(count))
  }
})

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
