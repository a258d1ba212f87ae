// Undoes raw deflate, as RFC 1951 describes it. Safari has had a way of its own only since version 16.4.

const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const END_OF_BLOCK = 256;

// How many codes have each length, and the symbols in the order of their codes.
function huffmanCode(lengths) {
  const [counts, symbols] = [Array(16).fill(0), []];
  for (let size = 1; size < 16; size++) lengths.forEach((length, symbol) => length === size && (counts[size]++, symbols.push(symbol)));
  return { counts, symbols };
}

export function inflate(bytes, size) {
  const out = new Uint8Array(size);
  let [read, written] = [0, 0]; // bits, and bytes

  function bits(count) {
    let number = 0;
    for (let n = 0; n < count; n++, read++) number |= ((bytes[read >> 3] >> (read & 7)) & 1) << n;
    return number;
  }

  function symbolIn({ counts, symbols }) {
    for (let length = 1, code = 0, passed = 0; ; length++) {
      code = 2 * code + bits(1);
      if (code < counts[length]) return symbols[passed + code];
      code -= counts[length];
      passed += counts[length];
      if (length === 15) throw new Error("This copy of the Dice lab is damaged.");
    }
  }

  // Lengths and distances come in groups, and each group has one more extra bit than the last.
  function spelledOut(symbol, group) {
    const extra = Math.max(0, Math.floor(symbol / group) - 1);
    return extra ? ((group + (symbol % group)) << extra) + bits(extra) : symbol;
  }

  function fixedCodes() {
    const lengths = Array.from({ length: 288 }, (_, n) => (n < 144 ? 8 : n < 256 ? 9 : n < 280 ? 7 : 8));
    return [huffmanCode(lengths), huffmanCode(Array(30).fill(5))];
  }

  function ownCodes() {
    const [letters, distances, given] = [bits(5) + 257, bits(5) + 1, bits(4) + 4];
    const [ofLengths, lengths] = [Array(19).fill(0), []];
    CODE_LENGTH_ORDER.slice(0, given).forEach((symbol) => (ofLengths[symbol] = bits(3)));
    const code = huffmanCode(ofLengths);
    while (lengths.length < letters + distances) {
      const symbol = symbolIn(code);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...Array(3 + bits(2)).fill(lengths[lengths.length - 1]));
      else lengths.push(...Array(symbol === 17 ? 3 + bits(3) : 11 + bits(7)).fill(0));
    }
    return [huffmanCode(lengths.slice(0, letters)), huffmanCode(lengths.slice(letters))];
  }

  function decodeBlock([letters, distances]) {
    for (let symbol = symbolIn(letters); symbol !== END_OF_BLOCK; symbol = symbolIn(letters)) {
      if (symbol < END_OF_BLOCK) {
        out[written++] = symbol;
        continue;
      }
      const length = symbol === 285 ? 258 : 3 + spelledOut(symbol - 257, 4);
      const back = 1 + spelledOut(symbolIn(distances), 2);
      for (const end = written + length; written < end; written++) out[written] = out[written - back];
    }
  }

  function copyBlock() {
    read = 8 * Math.ceil(read / 8);
    const length = bits(16);
    bits(16);
    for (const end = written + length; written < end; written++) out[written] = bits(8);
  }

  for (let isLast = false; !isLast; ) {
    isLast = bits(1);
    const kind = bits(2);
    if (kind) decodeBlock(kind === 1 ? fixedCodes() : ownCodes());
    else copyBlock();
  }
  return out;
}
