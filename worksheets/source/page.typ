// Lays out one PDF, which is one document or several bound together.
// Its words arrive as JSON and are never evaluated, so they stay text.
#import "blocks.typ": show-all, widest
#import "inline.typ": pale, rule
#import "figures.typ": picture

#let data = json(bytes(sys.inputs.data))
#let margin = 14mm

#set document(title: data.documents.first().title, date: none)
#set text(font: json(bytes(sys.inputs.fonts)), fallback: false)
#set text(lang: "en", region: "GB", hyphenate: false, ligatures: false)
#set smartquote(enabled: false)
#set par(leading: 0.55em, spacing: 0.7em)
#set block(spacing: 0.7em)
#set enum(spacing: 0.65em)
#set list(spacing: 0.65em)
#set page(paper: data.paper, margin: (x: margin, top: 11mm, bottom: 15mm))
#show heading.where(level: 1): set text(size: 1.12em)
#show heading.where(level: 2): it => block(sticky: true, width: 100%, above: 0.9em, below: 0.75em, {
  place(horizon, line(length: 100%, stroke: 1pt))
  box(fill: pale, stroke: 1pt, radius: 1em, inset: (x: 0.7em, y: 0.32em), text(size: 0.85em, it.body))
})

#let title-block(doc) = {
  let blanks = doc.blanks.map(((label, width)) => box[#label #box(width: width * 1em, stroke: (bottom: rule))])
  let titles = { heading(doc.title, supplement: if doc.listed_as == "" { doc.title } else { doc.listed_as }); if doc.subtitle != "" { block(above: 0.65em, doc.subtitle) } }
  let art = if doc.picture != none { picture(doc.picture, 3.6em) + h(0.8em) }
  block(below: 0.9em, if doc.large {
    grid(columns: (auto, 1fr), align: horizon, art, titles)
    if blanks != () { block(above: 1.2em, par(leading: 1.2em, blanks.join(h(1em)))) }
  } else {
    grid(columns: (auto, 1fr, auto), align: (horizon, horizon, right + horizon), art, titles, pad(left: 0.6em, stack(spacing: 1.2em, ..blanks)))
  })
  if doc.notice != "" { block(width: 100%, inset: 0.5em, stroke: 1.5pt, strong(doc.notice)) }
}

// A side is set a little smaller if that keeps it to one page. Spare room goes to its working, then between its parts.
#let fitted(doc, blocks, first) = layout(room => {
  let side(scale, gap: none, grow: 0pt) = {
    set text(size: doc.size * scale * 1pt)
    if first { title-block(doc) }
    show-all(blocks, gap: gap, grow: grow)
  }
  let spare(scale) = room.height - measure(side(scale), width: room.width).height
  let scale = (1, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75, 0.7).find(scale => spare(scale) >= 1pt)
  if scale == none { return side(0.88) }
  let parts = blocks.filter(b => b.kind in ("Heading", "Numbered"))
  let boxes = parts.map(b => b.at("blocks", default: ()).filter(inner => inner.kind == "Working").len()).sum(default: 0)
  let grow = if boxes == 0 { 0pt } else { calc.min(0.7 * spare(scale) / boxes, 3.5 * doc.size * 1pt) }
  side(scale, grow: grow, gap: v(calc.min((spare(scale) - boxes * grow) / (parts.len() + 1), doc.spread * doc.size * 1pt)))
})

// Large print is never shrunk to fit a page: it runs on. The paper turns on its side for whatever is too wide,
// which is one question of a pupil's sheet, or the whole of any other document.
#let in-large-print(doc) = {
  let blocks = doc.sides.flatten()
  let too-wide(some) = widest(some) > 1.1 * (page.width - 2 * margin)
  if doc.turns_whole and too-wide(blocks) { return page(flipped: true, title-block(doc) + show-all(blocks, large: true)) }
  title-block(doc)
  let waiting = ()
  for b in blocks {
    waiting.push(b)
    if b.kind == "Heading" { continue }
    if too-wide(waiting) { page(flipped: true, show-all(waiting, large: true)) } else { show-all(waiting, large: true) }
    waiting = ()
  }
}

// In a stack of sheets, each counts its pages from its own first.
#let is-a-stack = data.documents.first().is_a_stack
#let page-number(n) = {
  let (first, pages) = (1, counter(page).final().first())
  if is-a-stack {
    let feet = query(<foot>).filter(foot => foot.value == n).map(foot => foot.location().page())
    (first, pages) = (feet.at(0, default: 1), feet.len())
    [#metadata(n) <foot>]
  }
  if pages > 1 [Page #(here().page() - first + 1) of #pages]
}

#for (n, doc) in data.documents.enumerate() {
  if doc.on_a_front { pagebreak(weak: true, to: "odd") }
  set text(size: doc.size * 1pt)
  set page(footer: context {
    set text(size: if doc.large { 12pt } else { 8pt })
    grid(columns: (1fr, auto), gutter: 1em, doc.footer, page-number(n))
  })
  if doc.large {
    context in-large-print(doc)
  } else {
    let side((number, blocks)) = if doc.runs_on { if number == 0 { title-block(doc) }; show-all(blocks) } else { fitted(doc, blocks, number == 0) }
    doc.sides.enumerate().map(side).join(pagebreak())
  }
}
