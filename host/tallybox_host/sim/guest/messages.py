"""The side channel between a MicroPython process and the simulator that runs it."""

# From the simulator: a kind and a number. A PROBE's number is the length of the JSON that follows.
ORDER, ORDER_SIZE = "<Bq", 9
RUN_UNTIL, KEY_DOWN, KEY_UP, PROBE, INTERRUPT, PANEL_AT = range(6)

# To it: a kind, and the length of what follows.
REPORT, REPORT_SIZE = "<BH", 3
ASLEEP, I2C, DRIVEN, ANSWER, CRASH, MAIN_ENDED, RESET, CUT, DAMAGED = range(9)
COUNTS = "<qqqq"  # follow ASLEEP: the clock, programs, erases and reads
