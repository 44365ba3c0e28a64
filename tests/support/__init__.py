"""What the tests share: players, logs, cables and fuzzers."""
