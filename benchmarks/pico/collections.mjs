// Notes each of MicroPython's garbage collections and the heap that it leaves free, from outside.
// An image has no symbols, so the collector and its tables are found by their shapes.

const FLASH = 0x10000000, RAM = 0x20000000, CODE_SIZE = 1 << 20;
const SAVE_REGISTERS = Buffer.from("046045608660c7604146", "hex"); // gc_helper_get_regs_and_sp
const BLOCK = 16; // bytes of heap, with two bits in the allocation table

export function watchCollections(board) {
  const { chip } = board;
  const helper = Buffer.from(chip.flash.buffer, 0, CODE_SIZE).indexOf(SAVE_REGISTERS);
  if (helper < 0) throw new Error("this is no MicroPython image for an RP2040");
  let table;
  board.calls.set(FLASH + callerOf(chip.flash16, callerOf(chip.flash16, helper)), () => {
    const start = board.ms;
    board.returnTo = chip.core.LR & ~1;
    board.onReturn = () => {
      board.returnTo = 0;
      table ??= allocationTable(chip.sram);
      board.events.push(["collection", start, board.ms, freeBytes(table)]);
    };
  });
}

/** The start of the first function with a BL to that offset. */
function callerOf(code, target) {
  let start = 0;
  for (let at = 0; at < CODE_SIZE / 2; at++) {
    if (code[at] >> 8 === 0xb5) start = 2 * at; // PUSH {..., LR}
    if (code[at] >> 11 === 0x1e && code[at + 1] >> 11 === 0x1f) {
      const jump = ((code[at] << 21) >> 9) | ((code[at + 1] & 0x7ff) << 1);
      if (2 * at + 4 + jump === target) return start;
    }
  }
  throw new Error("cannot find this image's garbage collector");
}

/** Its address and length stand shortly before the two ends of the heap that it describes. */
function allocationTable(sram) {
  const words = new Uint32Array(sram.buffer);
  for (let at = 0; at < words.length - 6; at++) {
    const start = words[at] - RAM, length = words[at + 1];
    const fits = (ends) => words[ends + 1] - words[ends] === length * 4 * BLOCK;
    if (start > 0 && start < sram.length && length > 1000 && (fits(at + 3) || fits(at + 4))) {
      return sram.subarray(start, start + length);
    }
  }
  throw new Error("cannot find this image's heap");
}

function freeBytes(table) {
  let blocks = 0;
  for (const byte of table) blocks += !(byte & 3) + !(byte & 12) + !(byte & 48) + !(byte & 192);
  return blocks * BLOCK;
}
