// A Pico around rp2040js's chip. It adds what that leaves out: the flash's erase and program, the
// panel's end of the I2C bus, and the time that they take.

import { RP2040, USBCDC } from "rp2040js";

const CYCLE_NS = 8; // 125 MHz
const I2C_BYTE_NS = 22_500; // nine clocks at 400 kHz
const SECTOR = 4096, PAGE = 256, PROGRAM_NS = 400_000; // the W25Q16JV's typical page
const PANEL = 0x3c;
const FLASH = 0x10000000, RAM = 0x20000000, STACK_TOP = 0x20042000;
const ROSC = 0x40060, RANDOM_BIT = 0x1c;

export class Board {
  events = []; // [kind, milliseconds since the reset, ...]
  typed = []; // by the PC, and not yet taken by USB
  printed = [];
  lowestStack = STACK_TOP;
  calls = new Map(); // what to do when the function at an address is called
  returnTo = 0; // and where to call onReturn

  constructor(rom, flash, buttons, eraseMs) {
    const chip = (this.chip = new RP2040());
    const { core, clock } = chip;
    chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
    chip.onBreak = () => {
      throw new Error(`the chip stopped at ${core.PC.toString(16)}`);
    };
    chip.loadBootrom(rom);
    chip.flash.set(flash);
    core.PC = FLASH;
    core.blTaken = () => {
      if (core.SP < this.lowestStack) this.lowestStack = core.SP;
      this.calls.get(core.PC)?.();
    };
    for (const gpio of buttons) chip.gpio[gpio].setInputValue(true);
    this.clock = clock;
    this.usb = new USBCDC(chip.usbCtrl);
    this.usb.onSerialData = (data) => this.printed.push(...data);
    this.#addFlash(eraseMs * 1e6);
    this.#addNoise();
    chip.i2c.forEach((bus) => this.#addPanel(bus));
  }

  get ms() {
    return this.clock.nanos / 1e6;
  }

  get stackUsed() {
    return STACK_TOP - this.lowestStack;
  }

  /** A contact moves at its time, whatever the processor is doing. */
  setPin(ms, gpio, level) {
    const set = () => this.chip.gpio[gpio].setInputValue(level);
    const wait = ms * 1e6 - this.clock.nanos;
    // An erase can run past an edge, and alarms for one moment would ring in reverse order.
    if (wait > 0) this.clock.createAlarm(set).schedule(wait);
    else set();
  }

  runUntil(ms) {
    const { clock, typed, usb } = this;
    const { core } = this.chip;
    const end = ms * 1e6;
    while (typed.length && !usb.txFIFO.full) usb.sendSerialByte(typed.shift());
    while (clock.nanos < end) {
      if (core.waiting) {
        clock.tick(Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, end - clock.nanos));
      } else {
        clock.tick(core.executeInstruction() * CYCLE_NS);
        if (core.PC === this.returnTo) this.onReturn();
      }
    }
  }

  /** The boot ROM's flash functions, by their two-letter codes, are done here instead. */
  #addFlash(eraseNs) {
    const { chip } = this;
    const { core, flash, sram } = chip;
    const nothing = () => {};
    const functions = {
      IF: nothing,
      EX: nothing,
      FC: nothing,
      CX: nothing,
      RE: (at, count) => {
        flash.fill(255, at, at + count);
        this.#spend("erase", (count / SECTOR) * eraseNs);
      },
      RP: (at, from, count) => {
        for (let i = 0; i < count; i++) flash[at + i] &= sram[from - RAM + i];
        this.#spend("program", (count / PAGE) * PROGRAM_NS);
      },
    };
    for (let at = chip.readUint16(0x14); chip.readUint16(at); at += 4) {
      const work = functions[String.fromCharCode(chip.readUint8(at), chip.readUint8(at + 1))];
      if (!work) continue;
      this.calls.set(chip.readUint16(at + 2) & ~1, () => {
        work(...core.registers);
        core.PC = core.LR & ~1;
      });
    }
  }

  #spend(kind, nanos) {
    const start = this.ms;
    this.clock.tick(nanos);
    this.events.push([kind, start, this.ms]);
  }

  #addPanel(bus) {
    let bytes = [];
    bus.onConnect = (address) => {
      this.clock.tick(I2C_BYTE_NS);
      bus.completeConnect(address === PANEL);
    };
    bus.onWriteByte = (byte) => {
      this.clock.tick(I2C_BYTE_NS);
      bytes.push(byte);
      bus.completeWrite(true);
    };
    bus.onStop = () => {
      if (bytes.length) this.events.push(["i2c", this.ms, Buffer.from(bytes).toString("hex")]);
      bytes = [];
      bus.completeStop();
    };
  }

  /** The ring oscillator's random bit, seeded by the flash so that a run can be repeated. */
  #addNoise() {
    let state = this.chip.flash.subarray(0, 1 << 21).reduce((sum, byte) => (sum * 31 + byte) | 0, 1);
    this.chip.peripherals[ROSC].readUint32 = (offset) => {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      return offset === RANDOM_BIT ? state >>> 31 : 0xffffffff;
    };
  }
}
