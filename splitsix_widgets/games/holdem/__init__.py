"""No-limit hold'em under any rule set: one hand, a match, the clock, and hand histories."""
