// What can stand in a line of text: stacked fractions, indices, dice, and places to write.

#let rule = 0.6pt + black
#let pale = luma(234)
// Kept in the PDF for searching and for screen readers.
#let unseen(words) = box(width: 0pt, text(fill: rgb(0, 0, 0, 0), words))

#let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  // of 3 × 3
#let die(face, dark) = {
  let size = 1.45em
  box(baseline: 0.37em, width: size, height: size, radius: 0.25em, stroke: 0.06em, fill: if dark { luma(40) } else { white }, {
    // A pip is a round-ended line of no length.
    let dots = pips.at(face - 1).map(n => (size * (0.24 + 0.26 * calc.rem(n, 3)), size * (0.24 + 0.26 * calc.quo(n, 3))))
    place(top + left, curve(
      stroke: (thickness: 0.27em, cap: "round", paint: if dark { white } else { black }),
      ..dots.map(((x, y)) => (curve.move((x, y)), curve.line((x + 0.01pt, y)))).flatten(),
    ))
    place(horizon, unseen(str(face)))
  })
}
#let write-in = box(width: 2.3em, height: 1.7em, baseline: 0.5em, radius: 0.2em, stroke: rule, fill: white)
#let stacked(over, under) = {
  let part(words) = box(width: 2.2em, align(center, if words == "☐" { block(width: 2.2em, height: 1.35em, radius: 0.2em, stroke: rule, fill: white) } else { words }))
  box(baseline: if under == "☐" { 1.25em } else { 0.7em }, inset: (x: 0.1em, y: 0.06em), stack(
    spacing: 0.16em,
    ..if over == "☐" or under == "☐" {
      (part(over), line(length: 2.2em, stroke: 0.8pt) + place(unseen("/")), part(under))
    } else {
      let wide = calc.max(over.len(), under.len()) * 0.6em + 0.2em
      (box(width: wide, align(center, over + unseen("/"))), line(length: wide, stroke: 0.06em), box(width: wide, align(center, under)))
    },
  ))
}

#let (light-dice, dark-dice, raised) = ("⚀⚁⚂⚃⚄⚅", "❶❷❸❹❺❻", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻").map(str.clusters)
#let special = regex("\(([0-9]+)/([0-9]+)\)([⁰¹²³⁴-⁹]+)|([0-9]+|☐)/([0-9]+|☐)|[⁰¹²³⁴-⁹⁻]+|[⚀-⚅❶-❻☐]|_{3,}")
#let index(words) = words.clusters().map(letter => "0123456789−".clusters().at(raised.position(r => r == letter))).join()
#let drawn(found) = {
  let (base-over, base-under, power, over, under) = found.captures
  let words = found.text
  if power != none {
    let bracket(sign) = box(baseline: 0.25em, scale(y: 175%, origin: horizon, reflow: true, sign))
    box[#bracket("(")#stacked(base-over, base-under)#bracket(")")#box(baseline: -0.65em, text(size: 0.75em, index(power)))]
  } else if over != none {
    stacked(over, under)
  } else if words == "☐" {
    write-in
  } else if words in light-dice or words in dark-dice {
    die(calc.rem((light-dice + dark-dice).position(face => face == words), 6) + 1, words in dark-dice)
  } else if words.starts-with("_") {
    box(width: words.len() * 0.6em, height: 1.3em, stroke: (bottom: rule))
  } else {
    super(typographic: false, size: 0.7em, index(words))
  }
}
#let sign = regex("[0-9☐] [+−×÷] ")
#let maths(words) = {
  // A short calculation is kept on one line.
  let words = words.replace("= ", "=\u{a0}")
  if words.matches(sign).len() < 4 { words = words.replace(sign, found => found.text.replace(" ", "\u{a0}")) }
  let done = 0
  for found in words.matches(special) {
    words.slice(done, found.start)
    drawn(found)
    done = found.end
  }
  [#words.slice(done)]
}
