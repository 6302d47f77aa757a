"""Both backends draw from one 64-bit linear congruential generator: state × MULTIPLIER + 1.

Only the top bits of such a generator are good, and only those are used.
"""

MULTIPLIER = 0xD1342543DE82EF95  # from Steele and Vigna's tables
