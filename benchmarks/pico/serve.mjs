// Works a Board for emulator.py: one line of JSON in, and one out.

import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { Board } from "./board.mjs";
import { watchCollections } from "./collections.mjs";

let board;

const orders = {
  reset({ rom, flash, buttons, erase_ms }) {
    board = new Board(rom, readFileSync(flash), buttons, erase_ms);
    watchCollections(board);
    return {};
  },
  run({ until, edges, typed }) {
    for (const edge of edges) board.setPin(...edge);
    board.typed.push(...Buffer.from(typed, "hex"));
    board.runUntil(until);
    const printed = Buffer.from(board.printed.splice(0)).toString("hex");
    return { events: board.events.splice(0), printed, stack: board.stackUsed };
  },
  save({ flash, size }) {
    writeFileSync(flash, board.chip.flash.subarray(0, size));
    return {};
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, values] = JSON.parse(line);
  console.log(JSON.stringify(orders[name](values)));
}
